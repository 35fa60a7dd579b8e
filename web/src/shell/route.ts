// The view is kept after the `#`, which every static host serves without being told how.

import { signal } from "@preact/signals";

export const VIEWS = ["play", "solve", "learn"] as const;

export interface Route {
  view: (typeof VIEWS)[number];
  /** The technique whose lesson is open. */
  topic?: string;
}

function parse(): Route {
  const [, view, topic] = location.hash.split("/");
  return { view: VIEWS.find((known) => known === view) ?? "play", topic };
}

export const route = signal(parse());

export function addressOf({ view, topic }: Route): string {
  return topic ? `#/${view}/${topic}` : `#/${view}`;
}

export function goTo(view: Route["view"]): void {
  if (route.value.view === view) return;
  history.pushState(null, "", addressOf({ view }));
  route.value = { view };
}

addEventListener("hashchange", () => {
  route.value = parse();
});
