import { checkOutcome } from "../engine";
import { messageOf } from "../ui/text";
import { DRAFT, checkDraft } from "./drafts";
import { GAME, viewOf } from "./games";
import { PROGRESS, checkProgress } from "./progress";
import { RESULT } from "./results";
import { namesUnder, read } from "./store";

/** Something stored that this release cannot read. Only the player may delete it. */
interface Unreadable {
  key: string;
  kind: "saved game" | "result" | "record of progress" | "draft";
  text: string;
  cause: string;
}

export function unreadable(): Unreadable[] {
  const kinds = [
    [GAME, "saved game", viewOf],
    [RESULT, "result", checkOutcome],
    [PROGRESS, "record of progress", checkProgress],
    [DRAFT, "draft", checkDraft],
  ] as const;
  return kinds.flatMap(([start, kind, check]) =>
    namesUnder(start).flatMap((id) => {
      const text = read(start + id) ?? "";
      try {
        check(text);
        return [];
      } catch (error) {
        return { key: start + id, kind, text, cause: messageOf(error) };
      }
    }),
  );
}
