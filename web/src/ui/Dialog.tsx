import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "./Button";
import { classes } from "./text";

/** The dialog on show. There is one at a time. */
export const dialog = signal<VNode>();

export function showDialog(content: VNode): void {
  dialog.value = content;
}

export function closeDialog(): void {
  dialog.value = undefined;
}

interface Props {
  title: string;
  class?: string;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal card, which on a phone is a sheet at the bottom. */
export function Dialog({ title, tools, children, ...props }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const opened = element.current;
    opened?.showModal();
    opened?.focus();
    // Closing before it is removed gives the focus back to where it was.
    return () => opened?.close();
  }, []);

  return (
    <dialog
      ref={element}
      class={classes("dialog", props.class)}
      tabIndex={-1}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker's own cancel event bubbles up to here.
        if (event.target === element.current) closeDialog();
      }}
      onMouseDown={(event) => {
        if (event.target === element.current) closeDialog();
      }}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        {tools}
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
