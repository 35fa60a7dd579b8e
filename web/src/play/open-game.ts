import { type Signal, signal } from "@preact/signals";

import { numerals } from "../board/numerals";
import type {
  Cell,
  Drawing,
  GameView,
  Reading,
  Reply,
  Request,
  Selection,
  Snapshot,
  Why,
} from "../engine";
import { Session } from "../engine";
import { inBackground, isCancellation } from "../engine/background";
import { notify } from "../shell/notices";
import { GAME, addGame, readClock, writeClock } from "../storage/games";
import { progress, record } from "../storage/progress";
import { addResult, outcomes } from "../storage/results";
import { settings } from "../storage/settings";
import { read, tabMemory, write } from "../storage/store";
import { messageOf, today } from "../ui/text";
import { hear, say } from "./messages";

/** A longer gap between two readings of the clock means that the device slept. */
const LONGEST_TICK = 5000;

/** The engine's session, kept in storage. Each change starts from what is stored. */
export class OpenGame {
  readonly view: Signal<GameView>;
  readonly seconds = signal(0);
  /** Whether a search is under way for it. */
  readonly isWaiting = signal(false);
  #id: string;
  readonly #session: Session;
  /** The save as this tab last read or wrote it. */
  #known: string;
  #awaited?: { job: string; control: AbortController };
  /** When the clock was last read, while it runs. */
  #since?: number;
  readonly #closing = new AbortController();

  /** Throws if the save cannot be read. */
  constructor(id: string, save: string) {
    this.#id = id;
    this.#known = save;
    this.#session = new Session(save);
    this.#session.begin(settings.peek());
    this.view = signal(this.#session.view());
    this.tick();
    this.#save();
    const rating = this.#session.ratingJob();
    // A game without a rating plays just as well, and is rated when it is next opened.
    if (rating) this.#run(rating, this.#closing.signal).catch(() => null);
  }

  get id(): string {
    return this.#id;
  }

  /** The save, as of now. */
  text(): string {
    return this.#session.text(Date.now());
  }

  /** The save, as last played. */
  lastText(): string {
    return this.#session.text();
  }

  ask(request: Request): Reply {
    if (request === "hint") this.#session.know(progress());
    return this.#change((session) => session.ask(request));
  }

  followSettings(): void {
    this.#change((session) => session.prefer(settings.peek()));
  }

  draw(selection: Selection): Drawing {
    return this.#session.draw(selection, numerals());
  }

  hintPosition(): Snapshot {
    return this.#session.hintPosition();
  }

  readings(cells: Cell[]): Reading[] {
    return this.#session.readings(cells);
  }

  notes(cell: Cell): number[] {
    return Array.from(this.#session.notes(cell));
  }

  cantBe(cell: Cell): Why {
    return this.#session.cantBe(cell);
  }

  standing(): string[] {
    return this.#session.standing(outcomes(), today());
  }

  /** Starts or stops the clock. */
  setInView(isInView: boolean): void {
    this.tick();
    this.#since = isInView ? performance.now() : undefined;
  }

  /** Brings the clock up to now, and to what another tab has counted. Gives its milliseconds. */
  tick(): number {
    const passed = this.#since === undefined ? 0 : Math.floor(performance.now() - this.#since);
    if (this.#since !== undefined) this.#since += passed;
    this.#session.tick(Math.min(passed, LONGEST_TICK));
    const time = this.#session.catchUpClock(readClock(this.#id));
    if (passed > 0) writeClock(this.#id, time);
    this.seconds.value = Math.floor(time / 1000);
    return time;
  }

  /** Takes over what another tab has made of this game. */
  catchUp(): void {
    const stored = read(GAME + this.#id);
    if (stored === undefined || stored === this.#known) return;
    try {
      this.#session.catchUp(stored);
      this.#known = stored;
      this.tick();
      this.#refresh();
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
    this.#awaited?.control.abort();
  }

  #change(change: (session: Session) => Reply): Reply {
    this.catchUp();
    this.tick();
    const reply = change(this.#session);
    if (reply.is_changed) this.#save();
    if (reply.achievement) record(reply.achievement);
    this.#refresh();
    hear(reply);
    return reply;
  }

  #save(): void {
    this.#known = this.text();
    // The result goes first: a finished game without one would drop out of the statistics.
    const outcome = this.view.peek().solved ? undefined : this.#session.outcome();
    if (outcome) addResult(this.#id, outcome);
    write(GAME + this.#id, this.#known);
    tabMemory.write("game", this.#id);
  }

  /** Shows the session, and runs the search that it waits for and no other. */
  #refresh(): void {
    this.view.value = this.#session.view();
    const job = this.#session.awaited();
    this.isWaiting.value = job !== undefined;
    if (job === this.#awaited?.job) return;
    this.#awaited?.control.abort();
    this.#awaited = job === undefined ? undefined : { job, control: new AbortController() };
    if (!this.#awaited) return;
    this.#run(this.#awaited.job, this.#awaited.control.signal).catch((error: unknown) => {
      if (isCancellation(error)) return;
      this.ask("close");
      say(messageOf(error), "bad");
    });
  }

  async #run(job: string, signal: AbortSignal): Promise<void> {
    const done = await inBackground("work", [job], signal);
    this.#change((session) => session.receive(done));
  }
}
