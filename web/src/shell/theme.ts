import { effect } from "@preact/signals";

import { settings } from "../storage/settings";

/** Keeps the page, and the browser's own bar, in the theme that the settings or the system ask for. */
export function followTheme(): void {
  const moreContrast = matchMedia("(prefers-contrast: more)");
  const apply = (): void => {
    const [root, { theme, highContrast, largeDigits }] = [document.documentElement, settings.value];
    root.dataset.theme = theme;
    root.classList.toggle("high-contrast", highContrast || moreContrast.matches);
    root.classList.toggle("large-digits", largeDigits);
    document
      .querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(document.body).backgroundColor);
  };
  effect(apply);
  moreContrast.addEventListener("change", apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
}
