import type { VNode } from "preact";
import { useReducer } from "preact/hooks";

import { Board } from "../board/Board";
import { numerals } from "../board/numerals";
import { draw } from "../engine";
import { deleteGame, openGame, session } from "../play/table";
import { goTo } from "../shell/route";
import { type StoredGame, unfinishedGames } from "../storage/games";
import { followProgress } from "../storage/progress";
import { remove } from "../storage/store";
import { unreadable } from "../storage/unreadable";
import { Pressable } from "../ui/Button";
import { Dialog, closeDialog } from "../ui/Dialog";
import { StoredRow } from "../ui/StoredRow";
import { downloadSave } from "../ui/download";
import { capital, duration, shortDate } from "../ui/text";

/** The unfinished games, and whatever is stored but cannot be read. */
export function GamesDialog(): VNode {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [games, keptAside] = [unfinishedGames(), unreadable()];
  const deleting = (action: () => void) => (): void => {
    action();
    followProgress();
    refresh(undefined);
    document.querySelector("dialog")?.focus();
  };

  return (
    <Dialog title="Your games">
      {games.length === 0 && <p>You have no unfinished games.</p>}
      <ul class="rows">
        {games.map((game) => (
          <StoredRow
            key={game.id}
            name={game.view.name}
            onDownload={() => downloadSave(game.text)}
            onDelete={deleting(() => deleteGame(game.id))}
          >
            <GameButton game={game} />
          </StoredRow>
        ))}
      </ul>
      {keptAside.length > 0 && (
        <>
          <h3 class="eyebrow">Kept aside</h3>
          <ul class="rows">
            {keptAside.map(({ key, kind, cause, text }) => (
              <StoredRow
                key={key}
                name={`unreadable ${kind}`}
                onDownload={() => downloadSave(text)}
                onDelete={deleting(() => remove(key))}
              >
                <p>
                  <b>{capital(kind)} that cannot be opened</b>
                  <small>{cause}</small>
                </p>
              </StoredRow>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

function GameButton({ game: { id, text, view } }: { game: StoredGame }): VNode {
  const day = shortDate(new Date(view.played));
  return (
    <Pressable
      class="stored-game"
      onClick={() => {
        openGame(id, text);
        closeDialog();
        goTo("play");
      }}
    >
      <Board drawing={draw({ position: view.position, shown: "digits" }, numerals())} />
      <span>
        <b>{view.name}</b>
        <small>
          {view.progress}% · {duration(view.seconds)} ·{" "}
          {session.value?.id === id ? "open now" : day}
        </small>
      </span>
    </Pressable>
  );
}
