import { Download, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useReducer, useState } from "preact/hooks";

import { Board } from "../board/Board";
import { numerals } from "../board/numerals";
import { draw } from "../engine";
import { deleteGame, openGame, session } from "../play/table";
import { goTo } from "../shell/route";
import { type StoredGame, unfinishedGames, unreadable } from "../storage/games";
import { followProgress } from "../storage/progress";
import { remove } from "../storage/store";
import { Button, IconButton, Pressable } from "../ui/Button";
import { Dialog, closeDialog } from "../ui/Dialog";
import { downloadSave } from "../ui/download";
import { capital, duration } from "../ui/text";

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
          <Row
            key={game.id}
            name={game.view.name}
            text={game.text}
            onDelete={deleting(() => deleteGame(game.id))}
          >
            <GameButton game={game} />
          </Row>
        ))}
      </ul>
      {keptAside.length > 0 && (
        <>
          <h3 class="eyebrow">Kept aside</h3>
          <ul class="rows">
            {keptAside.map(({ key, kind, cause, text }) => (
              <Row
                key={key}
                name={`unreadable ${kind}`}
                text={text}
                onDelete={deleting(() => remove(key))}
              >
                <p>
                  <b>{capital(kind)} that cannot be opened</b>
                  <small>{cause}</small>
                </p>
              </Row>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

function GameButton({ game: { id, text, view } }: { game: StoredGame }): VNode {
  const day = new Date(view.played).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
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

interface RowProps {
  name: string;
  text: string;
  onDelete: () => void;
  children: VNode;
}

function Row({ name, text, onDelete, children }: RowProps): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <li>
      {children}
      {isAsking ? (
        <Button class="danger" onClick={onDelete}>
          Delete
        </Button>
      ) : (
        <IconButton icon={Download} label={`Download ${name}`} onClick={() => downloadSave(text)} />
      )}
      <IconButton
        icon={isAsking ? X : Trash2}
        label={`${isAsking ? "Keep" : "Delete"} ${name}`}
        onClick={() => setAsking(!isAsking)}
      />
    </li>
  );
}
