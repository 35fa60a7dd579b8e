import { type Topic, chapters } from "../engine";

let all: (Topic & { family: string })[] | undefined;

/** Every technique in the catalogue's order, with its family's name. */
export function topics(): (Topic & { family: string })[] {
  all ??= chapters().flatMap(({ name, topics }) =>
    topics.map((topic) => ({ ...topic, family: name })),
  );
  return all;
}
