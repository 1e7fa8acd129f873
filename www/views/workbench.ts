// The full form of the element: the board, with every tool around it. It has a fixed height, and its panels scroll.
import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Driver } from "../element/driver.js";
import fullScreenStyles from "../styles/full-screen.css" with { type: "text" };
import inspectorStyles from "../styles/inspector.css" with { type: "text" };
import largeStyles from "../styles/large-layouts.css" with { type: "text" };
import panelStyles from "../styles/panels.css" with { type: "text" };
import smallStyles from "../styles/small-layouts.css" with { type: "text" };
import workbenchStyles from "../styles/workbench.css" with { type: "text" };
import { board, status } from "./board.js";
import { openComposition } from "./compositions.js";
import { DoubleClickGuard } from "./double-click.js";
import { keysHelp, keysSentence, welcome } from "./guidance.js";
import { announcement, inspector } from "./inspector.js";
import { isSmall, type Layout, layoutFor } from "./layout.js";
import { legend, timeViewButton, viewChoice } from "./legend.js";
import { NoticeExpiry } from "./notices.js";
import type { NamedPanel } from "./panel.js";
import type { Stage } from "./parts.js";
import { projection } from "./projection.js";
import { scrollPanelTo, scrollPanelToEndOf } from "./scroll.js";
import { Sheet } from "./sheet.js";
import { Slice } from "./slice.js";
import { addStyles } from "./styles.js";
import { TABS } from "./tabs.js";
import { inspect } from "./tools/inspect.js";
import { selectionInWords } from "./tools/select.js";
import { chosenTool, toolChoice, toolOptions, undoAndZoom } from "./tools.js";
import { playAndStep, reset, speed, timeline, transport } from "./transport.js";

export class Workbench {
  #layout: Layout;
  #container: Element | undefined;
  /** How many times a cell had been chosen, as of the last frame. */
  #choices = 0;
  /** Whether a clip was floating, as of the last frame. */
  #floated = false;
  /** Whether to scroll to the chosen tool's part of the panel, once the engine has answered. */
  #revealsTool = false;
  #announced = "";
  readonly #update = () => this.host.requestUpdate();
  readonly #sheet = new Sheet(this.#update);
  readonly #slice = new Slice(this.#update);
  readonly #notices = new NoticeExpiry();
  readonly #doubleClickGuard = new DoubleClickGuard();
  /** Where there is no column for the legend and inspector, they are in this tab. */
  readonly #boardTab: NamedPanel = { name: "Board", create: () => ({ render: (stage) => this.#aboutBoard(stage) }) };
  readonly #observer = new ResizeObserver(() => {
    if (!this.#container?.clientWidth) return;
    this.#layout = layoutFor(this.#container.clientWidth, this.#container.clientHeight);
    this.#update();
  });

  constructor(private readonly host: LitElement) {
    this.#layout = layoutFor(host.clientWidth, host.clientHeight);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#sheet.close();
  }

  render(stage: Stage): TemplateResult {
    const { driver } = stage;
    addStyles(
      this.host.shadowRoot,
      workbenchStyles,
      largeStyles,
      fullScreenStyles,
      smallStyles,
      panelStyles,
      inspectorStyles,
    );
    this.#notices.check(driver);
    this.#followSelection(driver);
    const hasColumn = this.#layout === "desk";
    const isProjected = Boolean(this.host.shadowRoot?.fullscreenElement) && !isSmall(this.#layout);
    const heading = html`<h2>${driver.status.name ?? openComposition(driver)?.name ?? "Your board"}</h2>`;
    return html`<div class="workbench" ${ref(this.#observeSize)} @click=${this.#doubleClickGuard} @fullscreenchange=${this.#update}>
      <div class="layout ${this.#layout} ${isSmall(this.#layout) ? "small" : "large"}">
        <div class="stage">
          ${status(driver, html`${heading}${timeViewButton(driver)}`)}
          <div class="screen">${board(stage, keysSentence())}</div>
          ${this.#console(stage)}
        </div>
        ${isProjected ? projection(driver) : nothing}
        ${hasColumn && !isProjected ? html`<div class="reading card panel">${this.#aboutBoard(stage)}</div>` : nothing}
        ${this.#sheet.render(stage, hasColumn ? TABS : [this.#boardTab, ...TABS])}
      </div>
      <p class="unseen" aria-live="polite">${this.#announced}</p>
    </div>`;
  }

  /** What a key does, if it belongs to the chosen tool. */
  actionForKey(event: KeyboardEvent, stage: Stage): (() => void) | undefined {
    return event.defaultPrevented ? undefined : chosenTool(stage.driver).actionForKey?.(event, stage);
  }

  /** The controls that are always in view. */
  #console(stage: Stage): TemplateResult {
    const { driver } = stage;
    if (isSmall(this.#layout)) {
      return html`<div class="bar">${playAndStep(driver)}${toolChoice(driver, this.#revealTool)}</div>`;
    }
    return html`<div class="console">
      ${transport(driver, true)}
      <div class="toolbar">${toolChoice(driver, this.#update)}${undoAndZoom(driver, this.#toggleFullScreen)}</div>
      ${toolOptions(stage)}
    </div>`;
  }

  /** The legend and the inspector. On a small screen, the controls that did not fit with the board join them. */
  #aboutBoard(stage: Stage): TemplateResult {
    const { driver } = stage;
    const key = html`<section class="key">
      <header><h2>Legend</h2>${viewChoice(driver)}</header>
      ${legend(driver)}
    </section>`;
    if (!isSmall(this.#layout)) {
      return html`${this.#layout === "tablet" ? welcome(stage) : nothing}${key}${inspector(driver)}${this.#slice.render(driver)}${keysHelp(this.#update)}`;
    }
    const moreControls = undoAndZoom(driver, this.#toggleFullScreen);
    const inspects = chosenTool(driver) === inspect;
    return html`
      ${welcome(stage)}${inspects ? toolOptions(stage) : nothing}
      <section class="playback">${timeline(driver)}${speed(driver)}${reset(driver, true)}${inspects ? moreControls : nothing}</section>
      ${key}
      <div class="tool">
        ${inspects ? [inspector(driver), this.#slice.render(driver)] : html`<section>${toolOptions(stage)}${moreControls}</section>`}
        ${keysHelp(this.#update)}
      </div>`;
  }

  /** Choosing a cell brings its explanation into view. That and a single Step are announced, and play is not. */
  #followSelection(driver: Driver): void {
    const { choices, playing, journey, selection } = driver.status;
    const floats = selection?.floating ?? false;
    if (choices > this.#choices && chosenTool(driver) === inspect) this.#revealTool();
    if (floats && !this.#floated && isSmall(this.#layout)) this.#revealTool();
    if (choices > 0 && !playing && !journey) this.#announced = announcement(driver.card);
    if (selection) this.#announced = selectionInWords(selection);
    [this.#choices, this.#floated] = [choices, floats];

    if (!this.#revealsTool || !driver.settled) return;
    this.#revealsTool = false;
    this.host.updateComplete.then(() => {
      if (isSmall(this.#layout)) scrollPanelTo(this.#container?.querySelector(".tool"));
      else
        scrollPanelToEndOf(this.#container?.querySelector(".history") ?? this.#container?.querySelector(".forecast"));
    });
  }

  /** Brings the inspector into view, or on a small screen the options of another tool. */
  readonly #revealTool = (): void => {
    this.#revealsTool = true;
    if (this.#layout !== "desk") this.#sheet.choose(this.#boardTab);
  };

  readonly #observeSize = (container: Element | undefined): void => {
    this.#observer.disconnect();
    this.#container = container;
    if (container) this.#observer.observe(container);
  };

  readonly #toggleFullScreen = (): void => {
    if (this.host.shadowRoot?.fullscreenElement) document.exitFullscreen();
    else this.#container?.requestFullscreen();
  };
}
