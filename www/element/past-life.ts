// The <past-life> element: its attributes, its methods, and what it shows.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { homeSite } from "../assets.js";
import { loadedOnDemand } from "../engine/download.js";
import type { RemoteSession } from "../engine/worker.js";
import type { Command, Inspection } from "../generated/pastlife-engine.js";
import boardStyles from "../styles/board.css" with { type: "text" };
import baseStyles from "../styles/element.css" with { type: "text" };
import { compact } from "../views/compact.js";
import type { Stage } from "../views/parts.js";
import { failed, waiting } from "../views/placeholder.js";
import { playButton } from "../views/transport.js";
import type { Workbench } from "../views/workbench.js";
import type { PastLifeElement } from "./api.js";
import { Driver } from "./driver.js";
import { BoardEvents } from "./events.js";
import { FullPageLink } from "./full-page-link.js";
import { commandFor } from "./keys.js";
import { Loader, readSource } from "./loader.js";
import { mayAutoplay, Presence } from "./presence.js";
import { applyShow, changedShow, givenShow, type Show } from "./show.js";
import { Surface } from "./surface.js";
import { type Form, isOn, type Source, toForm, toKeyword, toNumber, toSiteUrl, toSource, toText } from "./values.js";

const REMOVED = "The element was removed from the page.";

export class PastLife extends LitElement implements PastLifeElement {
  static override styles = [unsafeCSS(baseStyles), unsafeCSS(boardStyles)];
  static override properties = {
    experiment: {},
    src: {},
    config: {},
    controls: {},
    theme: {},
    site: {},
    region: {},
    view: {},
    speed: {},
    follow: {},
    loop: {},
    autoplay: { converter: isOn },
    page: { type: Boolean },
  };

  declare experiment: PastLifeElement["experiment"];
  declare src: PastLifeElement["src"];
  declare config: PastLifeElement["config"];
  declare controls: PastLifeElement["controls"];
  declare theme: PastLifeElement["theme"];
  declare site: PastLifeElement["site"];
  declare region: PastLifeElement["region"];
  declare view: PastLifeElement["view"];
  declare speed: PastLifeElement["speed"];
  declare follow: PastLifeElement["follow"];
  declare loop: PastLifeElement["loop"];
  declare autoplay: boolean;
  /** It is an experiment's own page, rather than a guest in someone else's. */
  declare page: boolean;
  /** Where a page keeps My boards. */
  store: Stage["store"];

  #workbench: Workbench | undefined;
  /** The experiment that was last on show. An import may have made it another than the attribute names. */
  #lastExperiment: string | undefined;
  /** Whether Play was pressed before the board had come. */
  #playsWhenReady = false;

  readonly #link = new FullPageLink(() => this.requestUpdate());
  readonly #events = new BoardEvents(this);
  readonly #loader = new Loader({
    open: (source) => this.#open(source),
    opened: (driver) => this.#opened(driver),
    dropped: () => {
      this.#surface.stop();
      this.requestUpdate();
    },
    failed: (error) => this.#events.error(error),
  });
  readonly #presence = new Presence(
    this,
    () => this.#loader.load(toSource(this)),
    (visible) => {
      if (this.driver) this.driver.awake = visible;
    },
  );
  readonly #surface = new Surface(
    (command) => this.driver?.send(command),
    () => ({
      interactive: this.#form === "full",
      paints: this.driver?.tool !== "inspect",
      selects: this.driver?.tool === "select",
      zoomed: this.driver?.status.zoomed ?? false,
      guest: !this.page && !this.shadowRoot?.fullscreenElement,
    }),
  );

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.handleKey(event));
  }

  get generation(): number {
    return this.driver?.status.step ?? 0;
  }

  get playing(): boolean {
    return this.driver?.status.playing ?? false;
  }

  get driver(): Driver | undefined {
    return this.#loader.driver;
  }

  get #form(): Form {
    return toForm(this.controls);
  }

  play(): Promise<void> {
    return this.#run("play");
  }

  pause(): Promise<void> {
    return this.#run("pause");
  }

  step(steps = 1): Promise<void> {
    return this.#run({ step: { count: toNumber(steps) } });
  }

  seek(generation: number): Promise<void> {
    return this.#run({ seek: { step: typeof generation === "string" ? generation : toNumber(generation) } });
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

  async import(source: string | object): Promise<string> {
    const [driver, text] = [await this.#current(), toText(source) ?? ""];
    const load = async (session: RemoteSession) => {
      const note = await session.load(text);
      await applyShow(session, givenShow(this), (error) => this.#refuseShow(driver, error));
      return note;
    };
    return driver.change(load, { holdsOthers: true });
  }

  async configuration(): Promise<string> {
    return (await this.#current()).ask((session) => session.configuration());
  }

  async snapshot(): Promise<string> {
    return (await this.#current()).ask((session) => session.snapshot());
  }

  async stats(): Promise<Record<string, number>> {
    return (await this.#current()).ask((session) => session.stats());
  }

  async inspect(x: number, y: number): Promise<Inspection> {
    return (await this.#current()).ask<Inspection>((session) => session.inspect(toNumber(x), toNumber(y)));
  }

  handleKey(event: KeyboardEvent): void {
    const [{ driver }, isFull] = [this, this.#form === "full"];
    const command = commandFor(event, isFull);
    if (!driver && isFull && command === "togglePlay") this.#toggleEarlyPlay();
    if (!driver) return;
    const toolAction = isFull ? this.#workbench?.actionForKey(event, this.#stage(driver)) : undefined;
    if (!command && !toolAction) return;
    event.preventDefault();
    if (toolAction) toolAction();
    else if (command) driver.send(command);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#presence.start();
    if (this.page) this.#loader.load(toSource(this));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#presence.stop();
    // An element that is only being moved is back by then.
    setTimeout(() => this.isConnected || this.#loader.close(new Error(REMOVED)));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const sourceChanged = changed.has("experiment") || changed.has("src") || changed.has("config");
    if (sourceChanged && this.#loader.started) this.#loader.load(toSource(this));
    if (this.driver) this.#sendShow(this.driver, changedShow(this, changed));
    if (!changed.has("controls")) return;
    // Style sheets size the element by this attribute, so it follows the property, in its standard spelling.
    if (this.controls === undefined || this.controls === null) this.removeAttribute("controls");
    else this.setAttribute("controls", this.#form);
    if (this.#loader.started) this.#loadControls().catch((error: Error) => this.#loader.fail(error));
  }

  protected override render(): TemplateResult {
    const theme = toKeyword(this.theme);
    return html`<div class="root" data-form=${this.#form} data-theme=${theme} lang="en">${this.#content()}</div>`;
  }

  #content(): unknown {
    const { driver, failure } = this.#loader;
    if (failure) return failed(failure, () => this.#loader.retry(toSource(this)));
    if (!driver)
      return waiting(this.#form === "full" ? playButton(this.#playsWhenReady, this.#toggleEarlyPlay) : nothing);
    const stage = this.#stage(driver);
    if (this.#form === "full") return this.#workbench?.render(stage) ?? nothing;
    return compact(stage, this.#form === "transport", this.#link);
  }

  #stage(driver: Driver): Stage {
    return {
      driver,
      canvas: this.#surface.canvas,
      site: toSiteUrl(this.site) ?? homeSite(),
      guest: !this.page,
      store: this.store,
    };
  }

  readonly #toggleEarlyPlay = (): void => {
    this.#playsWhenReady = !this.#playsWhenReady;
    // A page opens its link or its stored board in its own listener, which comes before this one.
    this.addEventListener("ready", this.#playIfAsked, { once: true });
    this.requestUpdate();
  };

  readonly #playIfAsked = (): void => {
    if (this.#playsWhenReady) this.driver?.send("play");
    this.#playsWhenReady = false;
  };

  async #run(command: Command): Promise<void> {
    return (await this.#current()).run(command);
  }

  /** The board of the source as it is now, even if that was set a moment ago. */
  #current(): Promise<Driver> {
    // Nothing would ever close a board that was opened now.
    if (this.hasUpdated && !this.isConnected && !this.#loader.started) return Promise.reject(new Error(REMOVED));
    this.#loader.retry(toSource(this));
    // Properties that were set a moment ago take effect before the call does.
    if (this.hasUpdated) this.performUpdate();
    return this.#loader.whenOpen();
  }

  async #open(source: Source): Promise<Driver> {
    const connect = async () => {
      // After a failure, a page comes back as the experiment that its heading and address name.
      const experiment = (this.page && this.#lastExperiment) || source.experiment;
      return Driver.open(
        { experiment, text: await readSource(source), guest: !this.page },
        { frame: (bitmap) => this.#showFrame(bitmap), lost: (error) => this.#loader.fail(error) },
      );
    };
    const [board, controls] = await Promise.allSettled([connect(), this.#loadControls()]);
    if (board.status === "rejected") throw board.reason;
    if (controls.status === "fulfilled") return board.value;
    board.value.close();
    throw controls.reason;
  }

  /** The full controls load only for an element that shows them. */
  async #loadControls(): Promise<void> {
    if (this.#form !== "full" || this.#workbench) return;
    const { Workbench } = await loadedOnDemand(import("../views/workbench.js"));
    this.#workbench ??= new Workbench(this);
    this.requestUpdate();
  }

  #opened(driver: Driver): void {
    driver.awake = this.#presence.visible;
    this.#sendShow(driver, givenShow(this));
    if (isOn(this.autoplay) && mayAutoplay()) driver.send("play");
    this.requestUpdate();
    this.updateComplete.then(() => {
      if (this.driver !== driver) return;
      this.#surface.start();
      this.#events.update(driver);
    });
  }

  #sendShow(driver: Driver, show: Show): void {
    if (show.length === 0) return;
    if (driver.notice?.failed) driver.notify(undefined);
    // It fails as a whole only if the board has gone, which is reported where that is noticed.
    driver.submit((session) => applyShow(session, show, (error) => this.#refuseShow(driver, error))).catch(() => {});
  }

  /** The board stays, with a message over it. */
  #refuseShow(driver: Driver, error: Error): void {
    driver.report(error);
    this.#events.error(error);
  }

  #showFrame(bitmap?: ImageBitmap): void {
    if (bitmap) this.#surface.show(bitmap);
    if (!this.driver) return;
    this.#lastExperiment = this.driver.experiment.id;
    this.requestUpdate();
    if (this.page) this.dispatchEvent(new Event("frame"));
    this.#events.update(this.driver);
  }
}

// A page may include the script twice, from two places.
if (!customElements.get("past-life")) customElements.define("past-life", PastLife);
