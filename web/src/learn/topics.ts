import { type Topic, chapters } from "../engine";
import { addressOf } from "../shell/route";

/** The page that lists every technique. */
export const REFERENCE = "techniques";

let all: (Topic & { family: string })[] | undefined;

/** Every technique in the catalogue's order, with its family's name. */
export function topics(): (Topic & { family: string })[] {
  all ??= chapters().flatMap(({ name, topics }) =>
    topics.map((topic) => ({ ...topic, family: name })),
  );
  return all;
}

/** Of a page in Learn, or without one of the course. */
export function learnAddress(topic?: string): string {
  return addressOf({ view: "learn", topic });
}
