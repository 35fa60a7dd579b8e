import { effect } from "@preact/signals";

import { settings } from "../storage/settings";

/** Keeps the page, and the browser's own bar, in the theme that the settings or the system ask for. */
export function followTheme(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = settings.value.theme;
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  };
  effect(apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
}
