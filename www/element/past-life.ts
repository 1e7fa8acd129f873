// The <past-life> element: its attributes, methods, events and lifetime.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { homeSite } from "../assets.js";
import { loadedOnDemand } from "../engine/download.js";
import type { Shown } from "../engine/worker.js";
import type { Command, Inspection } from "../generated/pastlife-engine.js";
import boardStyles from "../styles/board.css" with { type: "text" };
import baseStyles from "../styles/element.css" with { type: "text" };
import { compact, placeholder } from "../views/compact.js";
import type { Stage } from "../views/parts.js";
import type { Workbench } from "../views/workbench.js";
import type { PastLifeElement } from "./api.js";
import { Driver } from "./driver.js";
import { commandFor } from "./keys.js";
import { mayAutoplay, Presence } from "./presence.js";
import { Surface } from "./surface.js";

const REMOVED = "The element was removed from the page.";

export class PastLife extends LitElement implements PastLifeElement {
  static override styles = [unsafeCSS(baseStyles), unsafeCSS(boardStyles)];
  static override properties = {
    experiment: {},
    src: {},
    config: {},
    controls: {},
    site: {},
    autoplay: { type: Boolean },
    page: { type: Boolean },
  };

  declare experiment: string | null | undefined;
  declare src: string | null | undefined;
  declare config: string | null | undefined;
  declare controls: "none" | "transport" | "full" | null | undefined;
  declare site: string | null | undefined;
  declare autoplay: boolean;
  /** It is the whole page, and no guest. */
  declare page: boolean;
  /** The boards that the page has kept. */
  shelf: Stage["shelf"];

  #driver: Driver | undefined;
  /** The board that is open or on its way, by the attributes that it came from. */
  #attempt: unknown[] | undefined;
  /** The method calls that wait for it, in order. A change of source meanwhile does not reorder them. */
  #callers: { resolve(driver: Driver): void; reject(error: Error): void }[] = [];
  #workbench: Workbench | undefined;
  #failure: Error | undefined;
  /** The fragment of the link to the full page. */
  #link = "";
  #lastStep = 0;
  /** On a page, the experiment that was open when the engine failed, which an import may have changed. */
  #resumed: string | undefined;

  readonly #presence = new Presence(
    this,
    () => this.#failure ?? this.#start(),
    (visible) => this.#driver && Object.assign(this.#driver, { awake: visible }),
  );
  readonly #surface = new Surface(
    (command) => this.#driver?.send(command),
    () => ({
      interactive: this.controls === "full",
      paints: this.#driver?.status.tool !== "inspect",
      zoomed: this.#driver?.status.zoomed ?? false,
      guest: !this.page && !this.shadowRoot?.fullscreenElement,
    }),
  );

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.handleKey(event));
  }

  get generation(): number {
    return this.#driver?.status.step ?? 0;
  }

  get playing(): boolean {
    return this.#driver?.status.playing ?? false;
  }

  get driver(): Driver | undefined {
    return this.#driver;
  }

  play(): Promise<void> {
    return this.#run("play");
  }

  pause(): Promise<void> {
    return this.#run("pause");
  }

  step(steps = 1): Promise<void> {
    return this.#run({ step: steps });
  }

  seek(generation: number): Promise<void> {
    return this.#run({ seek: String(generation) });
  }

  reset(): Promise<void> {
    return this.#run("reset");
  }

  undo(): Promise<void> {
    return this.#run("undo");
  }

  redo(): Promise<void> {
    return this.#run("redo");
  }

  async import(text: string): Promise<string> {
    return (await this.#current()).change((board) => board.load(String(text)));
  }

  async configuration(): Promise<string> {
    return (await this.#current()).ask((board) => board.configuration());
  }

  async snapshot(): Promise<string> {
    return (await this.#current()).ask((board) => board.snapshot());
  }

  async stats(): Promise<Record<string, number>> {
    return (await this.#current()).ask((board) => board.stats());
  }

  async inspect(x: number, y: number): Promise<Inspection> {
    return (await this.#current()).ask<Inspection>((board) => board.inspect(x, y));
  }

  handleKey(event: KeyboardEvent): void {
    const command = commandFor(event, this.controls === "full");
    if (!command || !this.#driver) return;
    event.preventDefault();
    this.#driver.send(command);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#presence.start();
    if (this.page) this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#presence.stop();
    // An element that is only being moved is back by then.
    setTimeout(() => this.isConnected || this.#close(new Error(REMOVED)));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const sourceChanged = changed.has("experiment") || changed.has("src") || changed.has("config");
    if (sourceChanged && (this.#attempt || this.#failure)) this.#start();
    if (this.#driver && changed.has("controls")) {
      this.#loadControls().catch((error: Error) => this.#fail(error));
    }
  }

  protected override render(): TemplateResult {
    const [driver, controls] = [this.#driver, this.controls ?? "transport"];
    const retry = () => this.#start();
    const stage = driver && {
      driver,
      canvas: this.#surface.canvas,
      site: this.site ?? homeSite(),
      guest: !this.page,
      shelf: this.shelf,
    };
    const content = !stage
      ? placeholder(this.#failure, retry)
      : controls === "full"
        ? (this.#workbench?.render(stage) ?? nothing)
        : compact(stage, controls !== "none", this.#link);
    return html`<div class="root" data-form=${controls} lang="en">${content}</div>`;
  }

  async #run(command: Command): Promise<void> {
    return (await this.#current()).change((board) => board.command(command));
  }

  /** The board of the source as it is now, even if that was set a moment ago. */
  #current(): Promise<Driver> {
    // Nothing would ever close a board that was opened now.
    if (this.hasUpdated && !this.isConnected && !this.#attempt) return Promise.reject(new Error(REMOVED));
    this.#start();
    return new Promise((resolve, reject) =>
      this.#driver ? resolve(this.#driver) : this.#callers.push({ resolve, reject }),
    );
  }

  /** Opens the source, unless that is done or under way. A failure is shown, and reported by an event. */
  #start(): void {
    const attempt = [this.experiment, this.src, this.config];
    if (this.#attempt?.every((value, place) => value === attempt[place])) return;
    this.#drop();
    this.#attempt = attempt;
    this.#connect().then(
      (driver) => (this.#attempt === attempt ? this.#adopt(driver) : driver.close()),
      (error: Error) => this.#attempt === attempt && this.#fail(error),
    );
  }

  async #connect(): Promise<Driver> {
    const open = async () => {
      const text = this.config ?? (this.src ? await download(this.src) : undefined);
      const source = { experiment: this.#resumed ?? this.experiment ?? undefined, text, guest: !this.page };
      return Driver.open(source, { frame: (frame) => this.#show(frame), lost: (error) => this.#fail(error) });
    };
    const [opened, controls] = await Promise.allSettled([open(), this.#loadControls()]);
    if (opened.status === "rejected") throw opened.reason;
    if (controls.status === "fulfilled") return opened.value;
    opened.value.close();
    throw controls.reason;
  }

  /** The full controls load only for an element that shows them. */
  async #loadControls(): Promise<void> {
    if (this.controls !== "full" || this.#workbench) return;
    const { Workbench } = await loadedOnDemand(import("../views/workbench.js"));
    this.#workbench ??= new Workbench(this);
    this.requestUpdate();
  }

  #adopt(driver: Driver): void {
    this.#driver = driver;
    this.#lastStep = driver.status.step;
    driver.awake = this.#presence.visible;
    if (this.autoplay && mayAutoplay()) driver.send("play");
    this.#refreshLink();
    this.requestUpdate();
    this.updateComplete.then(() => {
      if (this.#driver !== driver) return;
      this.#surface.start();
      this.dispatchEvent(new Event("ready"));
    });
    for (const { resolve } of this.#callers.splice(0)) resolve(driver);
  }

  #show(frame: Shown): void {
    if (frame.bitmap) this.#surface.show(frame.bitmap);
    if (frame.panel) this.#refreshLink();
    this.requestUpdate();
    if (this.page) this.dispatchEvent(new Event("frame"));
    if (this.generation !== this.#lastStep) {
      this.#lastStep = this.generation;
      this.dispatchEvent(new CustomEvent("step", { detail: { generation: this.generation } }));
    }
  }

  async #refreshLink(): Promise<void> {
    if (this.page) return;
    this.#link = "";
    this.#link = (await this.#driver?.ask((board) => board.linkToConfiguration()).catch(() => "")) ?? "";
    this.requestUpdate();
  }

  #fail(error: Error): void {
    if (this.page) this.#resumed = this.#driver?.experiment.id ?? this.#resumed;
    this.#close(error);
    this.#failure = error;
    this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
  }

  #close(reason: Error): void {
    this.#drop();
    for (const { reject } of this.#callers.splice(0)) reject(reason);
  }

  #drop(): void {
    this.#surface.stop();
    this.#driver?.close();
    this.#driver = this.#attempt = this.#failure = undefined;
    this.requestUpdate();
  }
}

async function download(url: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error(`${url} could not be loaded${response ? ` (status ${response.status})` : ""}.`);
  return response.text();
}

// A page may include the script twice, from two places.
if (!customElements.get("past-life")) customElements.define("past-life", PastLife);
