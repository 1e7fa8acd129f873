// The full form of the element: the board, with every tool around it.
import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Driver } from "../element/driver.js";
import inspectorStyles from "../styles/inspector.css" with { type: "text" };
import panelStyles from "../styles/panels.css" with { type: "text" };
import layoutStyles from "../styles/workbench.css" with { type: "text" };
import { board, status, transport } from "./board.js";
import { compositions } from "./compositions.js";
import { sections } from "./controls.js";
import { announcement, inspector } from "./inspector.js";
import { legend, viewChoice } from "./legend.js";
import type { Stage } from "./parts.js";
import { addStyles } from "./styles.js";
import { tools } from "./tools.js";

/** A panel that keeps state of its own. Its code loads when it first opens. */
export interface LazyPanel {
  render(stage: Stage, visible: boolean): unknown;
  /** Ends whatever it has running. */
  close?(): void;
}

type Loader = (update: () => void) => Promise<LazyPanel>;

const LAZY: Record<string, Loader> = {
  Timeline: async (update) => new (await import("../panels/timeline.js")).TimelinePanel(update),
  Explore: async (update) => new (await import("../panels/explore.js")).ExplorePanel(update),
  "Share & reproduce": async (update) => new (await import("../panels/share.js")).SharePanel(update),
};
const TABS = ["Rules", "Field & start", "Compositions", ...Object.keys(LAZY)];
const INSPECTOR = "Inspector";
/** The width from which the inspector has a column, and is no tab. The style sheet has the same figure. */
const WIDE = 1240;
const KEYS = "On the board: arrows select, Enter paints, P plays and pauses, S steps, B steps back.";

export class Workbench {
  #tab = "Rules";
  readonly #opened = new Set([this.#tab]);
  readonly #panels = new Map<string, LazyPanel | "loading" | "failed">();
  #wide: boolean;
  #choices = 0;
  #announced = "";
  readonly #observer = new ResizeObserver(() => {
    this.#wide = this.host.clientWidth >= WIDE;
    this.host.requestUpdate();
  });

  constructor(private readonly host: LitElement) {
    this.#wide = host.clientWidth >= WIDE;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    for (const panel of this.#panels.values()) if (typeof panel === "object") panel.close?.();
  }

  render(stage: Stage): TemplateResult {
    const { driver } = stage;
    addStyles(this.host.shadowRoot, layoutStyles, panelStyles, inspectorStyles);
    this.#noticeSelection(driver);
    const tabs = this.#wide ? TABS : [...TABS.slice(0, 1), INSPECTOR, ...TABS.slice(1)];
    const current = tabs.includes(this.#tab) ? this.#tab : "Rules";
    const panels = [INSPECTOR, ...TABS].map((name) =>
      tabs.includes(name) && this.#opened.has(name)
        ? html`<div class="panel" role="tabpanel" aria-label=${name} tabindex="0" ?hidden=${name !== current}>${this.#panel(name, stage, name === current)}</div>`
        : nothing,
    );
    return html`<div class="workbench">
      <div class="stage">
        <div class="screen">${status(driver)}${board(stage, KEYS)}</div>
        <div class="console">
          ${transport(driver)}${tools(driver, this.host.shadowRoot)}
          <p class="instructions"><span class="keys">${KEYS}</span> ${driver.experiment.views[driver.status.view]?.reading}</p>
        </div>
      </div>
      <div class="reading">
        <section class="card key">
          <header><h2>Legend</h2>${viewChoice(driver)}</header>
          ${legend(driver)}
        </section>
        ${this.#wide ? html`<section class="card">${inspector(driver)}</section>` : nothing}
      </div>
      <div class="drawer card">
        <div class="tabs" role="tablist" aria-label="Panels" @keydown=${(event: KeyboardEvent) => this.#tabKey(event)}>
          ${tabs.map((name) => html`<button role="tab" aria-selected=${name === current} tabindex=${name === current ? 0 : -1} @click=${() => this.#choose(name)}>${name}</button>`)}
        </div>
        ${panels}
      </div>
      <p class="unseen" aria-live="polite">${this.#announced}</p>
    </div>`;
  }

  /** A choice of cell opens the inspector. That and a single Step are announced, and play is not. */
  #noticeSelection(driver: Driver): void {
    const { choices, playing, journey, tool } = driver.status;
    if (choices > this.#choices && !this.#wide && tool === "inspect") {
      this.#choose(INSPECTOR, false);
      this.host.updateComplete.then(() => this.#revealInspector());
    }
    if (choices > 0 && !playing && !journey) this.#announced = announcement(driver.card);
    this.#choices = choices;
  }

  /** Where the board stays put while the page scrolls, the inspector comes up under it. */
  #revealInspector(): void {
    const [screen, inspector] = [".screen", ".inspector"].map((part) => this.host.shadowRoot?.querySelector(part));
    if (screen && getComputedStyle(screen).position === "sticky") inspector?.scrollIntoView({ block: "start" });
  }

  #choose(name: string, update = true): void {
    this.#tab = name;
    this.#opened.add(name);
    if (update) this.host.requestUpdate();
  }

  #tabKey(event: KeyboardEvent): void {
    const tabs = [...(event.currentTarget as Element).children] as HTMLElement[];
    const place = tabs.indexOf(event.target as HTMLElement);
    const next = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tabs.at(next)?.focus();
    tabs.at(next)?.click();
  }

  #panel(name: string, stage: Stage, visible: boolean): unknown {
    const { driver } = stage;
    const { panel, notice, settlements, experiment } = driver;
    const unlessSame = (view: () => unknown) => guard([panel, notice, settlements, experiment], view);
    if (name === INSPECTOR) return inspector(driver);
    if (name === "Field & start") return unlessSame(() => sections(driver, panel.start));
    if (name === "Compositions") return unlessSame(() => compositions(driver));
    if (name === "Rules") {
      return unlessSame(
        () => html`${sections(driver, panel.rules)}
          <section><h2>Current composition</h2><ol class="sentences">${panel.sentences.map((text) => html`<li>${text}</li>`)}</ol></section>`,
      );
    }
    const lazy = this.#panels.get(name) ?? this.#load(name);
    if (typeof lazy === "object") return lazy.render(stage, visible);
    return lazy === "loading"
      ? html`<p class="loading">Loading…</p>`
      : html`<p class="note failed" role="alert">This panel could not be loaded. Check the connection, and reload the page.</p>`;
  }

  #load(name: string): "loading" {
    const update = () => this.host.requestUpdate();
    this.#panels.set(name, "loading");
    LAZY[name]?.(update)
      .then(
        (panel) => this.#panels.set(name, panel),
        () => this.#panels.set(name, "failed"),
      )
      .then(update);
    return "loading";
  }
}
