// What a tab, or a section of a tab, has to provide, and how one loads on demand.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Driver } from "../element/driver.js";
import { loadedOnDemand } from "../engine/download.js";
import type { Stage } from "./parts.js";
import { reloadButton } from "./placeholder.js";

export interface PanelView {
  /** A panel that has been opened keeps rendering while it is hidden, so that it keeps what was typed in it. */
  render(stage: Stage, visible: boolean): unknown;
  /** Ends whatever it has running. */
  close?(): void;
}

/** Makes a panel for one element. The panel calls `update` when it has something new to show. */
export type PanelFactory = (update: () => void) => PanelView;

export interface NamedPanel {
  name: string;
  create: PanelFactory;
}

/** A panel whose code is fetched when it is first rendered. */
export function onDemand(load: () => Promise<new (update: () => void) => PanelView>): PanelFactory {
  return (update) => {
    let panel: PanelView | undefined;
    const loading = { render: () => html`<p class="loading">Loading…</p>` };
    const failed = ({ message }: Error) => ({
      render: () => html`<section><p class="note failed" role="alert">${message}</p>${reloadButton()}</section>`,
    });
    const fetchPanel = async () => {
      panel = await loadedOnDemand(load()).then((Loaded) => new Loaded(update), failed);
      update();
    };
    return {
      render(stage, visible) {
        if (!panel) {
          panel = loading;
          fetchPanel();
        }
        return panel.render(stage, visible);
      },
      close: () => panel?.close?.(),
    };
  };
}

/** A panel that shows only the configuration, so that the frames of play need not draw it again. */
export function ofConfiguration(view: (driver: Driver) => unknown): PanelFactory {
  return () => ({
    render: ({ driver }) =>
      guard([driver.experiment, driver.panel, driver.notice, driver.settlements], () => view(driver)),
  });
}

/** Several panels, one under another. */
export function stacked(...factories: PanelFactory[]): PanelFactory {
  return (update) => {
    const panels = factories.map((create) => create(update));
    return {
      render: (stage, visible) => panels.map((panel) => panel.render(stage, visible)),
      close() {
        for (const panel of panels) panel.close?.();
      },
    };
  };
}

/** Panels of which one shows at a time. Each is made when it is first shown, and is then kept. */
export class PanelSet {
  readonly #opened = new Map<NamedPanel, PanelView>();

  constructor(private readonly update: () => void) {}

  /** Opens `current` if need be, and returns every panel that has been opened, in a stable order. */
  including(current: NamedPanel): [NamedPanel, PanelView][] {
    if (!this.#opened.has(current)) this.#opened.set(current, current.create(this.update));
    return [...this.#opened];
  }

  close(): void {
    for (const panel of this.#opened.values()) panel.close?.();
  }
}
