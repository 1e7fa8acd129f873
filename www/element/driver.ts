// One board's line to the engine: commands go out, frames come back, and the latest of each part is kept.
import { releaseProxy } from "comlink";
import { type Engine, engine } from "../engine/hosts.js";
import { uniqueId } from "../engine/unique-id.js";
import type { DrawnFrame, RemoteSession } from "../engine/worker.js";
import type { Card, Command, Description, Panel, Status, ToolChoice } from "../generated/pastlife-engine.js";
import { FrameSchedule } from "./frame-schedule.js";
import { Keeping } from "./keeping.js";

interface Opening {
  experiment: string | undefined;
  text: string | undefined;
  guest: boolean;
}

export interface Listener {
  /** There is something new to show, perhaps with a picture of the board. */
  frame(bitmap?: ImageBitmap): void;
  lost(error: Error): void;
}

export interface Notice {
  text: string;
  failed: boolean;
  /** The control or panel that shows it. With none, it shows over the board. */
  place?: string | undefined;
  /** Whether it outlasts changes to the board. */
  stays?: boolean;
  action?: { label: string; run(): void };
}

export interface CallOptions {
  /** Whether every later call waits until this one is done, as while a file is being read. */
  holdsOthers?: boolean;
  /** The command that it sends, if that is all that it does. */
  command?: Command;
}

type Action<T> = (session: RemoteSession) => Promise<T>;

export class Driver {
  experiment!: Description;
  panel!: Panel;
  status!: Status;
  card!: Card;
  notice: Notice | undefined;
  /** Whether the last frame reflects every command, so that a control may be set from it. */
  settled = true;
  /** Counts the times that it became settled. */
  settlements = 0;
  /** The tool that a command has chosen, until a frame reflects that. */
  #chosenTool: ToolChoice | undefined;

  readonly keeping = new Keeping();
  /** Each call waits for this, which is settled unless a call holds the others. */
  #turn: Promise<unknown> = Promise.resolve();

  #closed = false;
  readonly #schedule = new FrameSchedule((covered) => this.#fetchFrame(covered));
  readonly #calls = new Set<Promise<unknown>>();
  readonly #onLost = () => this.listener.lost(this.connection.lost.reason);

  static async open(opening: Opening, listener: Listener): Promise<Driver> {
    const connection = await engine();
    const writer = opening.guest ? undefined : uniqueId();
    const entropy = Math.floor(Math.random() * 2 ** 32);
    const session = await connection.unlessLost(
      connection.host.open(opening.experiment, opening.text, writer, entropy),
    );
    const driver = new Driver(connection, session as RemoteSession, listener, opening.guest);
    const frame = await driver.ask((session) => session.show());
    driver.#absorb(frame);
    driver.#schedule.noteFrame(frame, Boolean(driver.status.journey));
    return driver;
  }

  private constructor(
    private readonly connection: Engine,
    private readonly session: RemoteSession,
    private readonly listener: Listener,
    private readonly isGuest: boolean,
  ) {
    connection.lost.addEventListener("abort", this.#onLost);
  }

  close(): void {
    this.#closed = true;
    this.connection.lost.removeEventListener("abort", this.#onLost);
    // A call that is under way would never be answered after the release, and would hold on to this board.
    Promise.allSettled(this.#calls).then(() => this.session[releaseProxy]());
    this.#schedule.stop();
  }

  set awake(awake: boolean) {
    this.#schedule.awake = awake;
  }

  /** The tool that a press would reach, which `status` may not show yet. */
  get tool(): ToolChoice {
    return this.#chosenTool ?? this.status.tool;
  }

  /** Reads something from the board. */
  async ask<T>(question: Action<T>, { holdsOthers }: CallOptions = {}): Promise<T> {
    if (this.#closed) throw new Error("This board is closed.");
    const call = this.connection.unlessLost(this.#turn.then(() => question(this.session)));
    if (holdsOthers) this.#turn = call.catch(() => {});
    this.#calls.add(call);
    return call.finally(() => this.#calls.delete(call));
  }

  /** Changes the board, and resolves when the engine has taken that in. */
  submit<T>(action: Action<T>, options: CallOptions = {}): Promise<T> {
    const result = this.ask(action, options);
    this.settled = false;
    this.#schedule.noteChange();
    if (!this.isGuest) this.keeping.noteChange(this.#schedule.changes, options.command);
    return result;
  }

  /** Changes the board, and resolves once that shows and any seek has ended. */
  async change<T>(action: Action<T>, options?: CallOptions): Promise<T> {
    const result = this.submit(action, options);
    return (await Promise.all([result, this.connection.unlessLost(this.#schedule.whenShown())]))[0];
  }

  /** Sends a command, and resolves once that shows and any seek has ended. */
  run(command: Command): Promise<void> {
    return this.change((session) => session.command(command), { command });
  }

  /** Sends a person's command. If it is refused, the notice says why. */
  send(command: Command, place?: string): void {
    if (place && this.notice?.place) this.notify(undefined);
    if (typeof command === "object" && "setTool" in command) {
      this.#chosenTool = command.setTool.tool;
      this.redraw();
    }
    this.submit((session) => session.command(command), { command }).catch((error: Error) => this.report(error, place));
  }

  report(error: Error, place?: string): void {
    this.notify({ text: error.message, failed: true, place });
  }

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }

  /** Has the views drawn again, with no new frame from the engine. */
  redraw(): void {
    if (!this.#closed) this.listener.frame();
  }

  async #fetchFrame(covered: number): Promise<void> {
    const failed = ({ message }: Error) => ({ next: "rest", withheld: false, failure: message }) as DrawnFrame;
    const frame = await this.ask((session) => session.show()).catch(failed);
    if (this.#closed) return frame.bitmap?.close();
    const settles = !this.settled && covered === this.#schedule.changes;
    if (settles) [this.settled, this.settlements, this.#chosenTool] = [true, this.settlements + 1, undefined];
    this.#absorb(frame);
    if (frame.keep) this.keeping.take(frame.keep, covered);
    if (frame.failure) this.report(new Error(frame.failure));
    // The worker starts on the next frame while this one is drawn.
    this.#schedule.noteFrame(frame, Boolean(this.status.journey));
    if (settles || frame.status) this.listener.frame(frame.bitmap);
  }

  #absorb(frame: DrawnFrame): void {
    this.experiment = frame.experiment ?? this.experiment;
    this.panel = frame.panel ?? this.panel;
    this.card = frame.card ?? this.card;
    this.status = frame.status ?? this.status;
  }
}
