import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

import { classes } from "./text";

interface Common {
  onClick: () => void;
  /** It stays focusable while it is off, so that the keyboard does not lose its place. */
  off?: boolean;
  pressed?: boolean;
  class?: string;
  title?: string;
  label?: string;
}

interface ButtonProps extends Common {
  icon?: LucideIcon;
  children?: ComponentChildren;
}

/** A button with no look of its own. */
export function Pressable({ icon: Icon, children, off, ...props }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={props.class}
      title={props.title}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-disabled={off}
      onClick={off ? undefined : () => props.onClick()}
    >
      {Icon && <Icon aria-hidden="true" />}
      {children}
    </button>
  );
}

export function Button({ primary, ...props }: ButtonProps & { primary?: boolean }): VNode {
  return <Pressable {...props} class={classes("button", primary && "primary", props.class)} />;
}

export function IconButton(props: Common & { icon: LucideIcon; label: string }): VNode {
  return <Pressable title={props.label} {...props} class={classes("icon-button", props.class)} />;
}
