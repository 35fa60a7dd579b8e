import { type Signal, signal } from "@preact/signals";

import { Game, type GameView, type Move, type Refusal, type Why } from "../engine";
import { inBackground } from "../engine/background";
import { notify } from "../shell/notices";
import { GAME, addGame, addResult, readClock, writeClock } from "../storage/games";
import { settings } from "../storage/settings";
import { read, tabMemory, write } from "../storage/store";

/** One open game. Each change starts from what is stored, and is stored at once. */
export class Session {
  readonly view: Signal<GameView>;
  readonly seconds = signal(0);
  #id: string;
  #game: Game;
  /** The save as this tab last read or wrote it. */
  #known: string;
  readonly #closing = new AbortController();

  /** Throws if the save cannot be read. */
  constructor(id: string, save: string) {
    this.#id = id;
    this.#known = save;
    this.#game = new Game(save);
    this.view = signal(this.#game.view());
    this.#catchUpClock();
    this.#save();
    if (this.view.value.rating === null) void this.#rate();
  }

  get id(): string {
    return this.#id;
  }

  /** The save, with the clock as it is now. */
  text(): string {
    this.#game.setClock(this.seconds.peek(), Date.now());
    return this.#game.text();
  }

  apply(move: Move): Refusal | undefined {
    this.catchUp();
    if (this.view.value.solved) return { message: "the puzzle is solved", cell: null };
    const refusal = this.#game.apply(move, settings.value.allowRepeats);
    if (refusal) return refusal;
    this.#game.setClock(this.seconds.value, Date.now());
    // The result goes first: a finished game without one would drop out of the statistics.
    const outcome = this.#game.outcome();
    if (outcome) addResult(this.#id, outcome);
    this.#save();
    return undefined;
  }

  countHint(): void {
    this.catchUp();
    this.#game.countHint();
    this.#save();
  }

  changesSinceMistake(): number {
    return this.#game.changesSinceMistake();
  }

  cantBe(cell: number): Why {
    return this.#game.cantBe(cell);
  }

  tick(): void {
    this.seconds.value = Math.max(this.seconds.value + 1, readClock(this.#id));
    writeClock(this.#id, this.seconds.value);
  }

  /** Takes over what another tab has made of this game. */
  catchUp(): void {
    const stored = read(GAME + this.#id);
    if (stored === undefined || stored === this.#known) return;
    try {
      const game = new Game(stored);
      this.#game.free();
      this.#game = game;
      this.#known = stored;
      this.view.value = game.view();
      this.#catchUpClock();
    } catch {
      this.branchOff();
    }
  }

  /** Goes on as a copy, leaving what is stored under the old id as it is. */
  branchOff(): void {
    this.#id = addGame(this.text());
    this.#save();
    const text = "This game was changed elsewhere. Both versions are kept under Your games.";
    notify({ subject: "branch", text });
  }

  close(): void {
    this.#closing.abort();
  }

  #catchUpClock(): void {
    const { seconds, solved } = this.view.value;
    this.seconds.value = solved ? seconds : Math.max(seconds, readClock(this.#id));
  }

  #save(): void {
    this.#known = this.text();
    write(GAME + this.#id, this.#known);
    tabMemory.write("game", this.#id);
    this.view.value = this.#game.view();
  }

  async #rate(): Promise<void> {
    // A game without a rating plays just as well, and is rated when it is next opened.
    const rating = await inBackground("rate", [this.#known], this.#closing.signal).catch(
      () => null,
    );
    if (!rating) return;
    this.catchUp();
    this.#game.setRating(rating.value);
    this.#save();
  }
}
