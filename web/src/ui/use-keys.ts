import { useLayoutEffect } from "preact/hooks";

import { dialog } from "./Dialog";

/** Offers `handle` each key that no dialog or field is waiting for. It says whether it took it. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const inField = event.target instanceof Element && event.target.matches("input, textarea");
      if (event.defaultPrevented || dialog.value || inField) return;
      if (handle(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [handle]);
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
