import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

import { Pressable } from "./Button";

interface FieldProps {
  label: string;
  /** Whether the label stands beside the control, and not above it. */
  inline?: boolean;
  children: ComponentChildren;
}

export function Field({ label, inline, children }: FieldProps): VNode {
  return (
    <label class={inline ? "field inline" : "field"}>
      <span class={inline ? undefined : "eyebrow"}>{label}</span>
      {children}
    </label>
  );
}

/** A link to copy by hand. */
export function LinkField({ label, link }: { label: string; link: string }): VNode {
  return (
    <Field label={label}>
      <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </Field>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, detail, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export interface ChoiceProps {
  legend: string;
  /** Each option's value and label. */
  options: [string, string][];
  value: string;
  onChange: (value: string) => void;
}

/** A row of radio buttons, drawn as chips. */
export function Choice({ legend, options, value, onChange }: ChoiceProps): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="eyebrow">{legend}</legend>
      {options.map(([option, label]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function Problem(props: { retry?: () => void; children: ComponentChildren }): VNode {
  return (
    <p class="problem" role="alert">
      {props.children} {props.retry && <TryAgain onClick={props.retry} />}
    </p>
  );
}

export function TryAgain({ onClick }: { onClick: () => void }): VNode {
  return (
    <Pressable class="link" onClick={onClick}>
      Try again
    </Pressable>
  );
}

export function Working({ children }: { children: ComponentChildren }): VNode {
  return <p class="working">{children}</p>;
}

/** A row of large figures, each with its label. */
export function Figures({ figures }: { figures: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A menu, for more options than chips have room for. */
export function Select({ legend, options, value, onChange }: ChoiceProps): VNode {
  return (
    <select
      aria-label={legend}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}
