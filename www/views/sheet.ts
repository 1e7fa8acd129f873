// The row of tabs, and the panel under it.
import { html, nothing, type TemplateResult } from "lit";
import { type NamedPanel, PanelSet } from "./panel.js";
import type { Stage } from "./parts.js";

export class Sheet {
  #chosen: NamedPanel | undefined;
  readonly #panels: PanelSet;

  constructor(private readonly update: () => void) {
    this.#panels = new PanelSet(update);
  }

  choose(tab: NamedPanel): void {
    this.#chosen = tab;
    this.update();
  }

  close(): void {
    this.#panels.close();
  }

  /** The first tab is open until another is chosen. */
  render(stage: Stage, tabs: [NamedPanel, ...NamedPanel[]]): TemplateResult {
    const current = tabs.find((tab) => tab === this.#chosen) ?? tabs[0];
    const buttons = tabs.map((tab) => {
      const [firstWord, ...rest] = tab.name.split(" ");
      return html`<button role="tab" aria-label=${tab.name} aria-selected=${tab === current} tabindex=${tab === current ? 0 : -1}
        @click=${() => this.choose(tab)}>${firstWord}${rest.length ? html` <span class="rest">${rest.join(" ")}</span>` : nothing}</button>`;
    });
    const panels = this.#panels
      .including(current)
      .map(([tab, panel]) =>
        tabs.includes(tab)
          ? html`<div class="panel" role="tabpanel" aria-label=${tab.name} tabindex="0" ?hidden=${tab !== current}>${panel.render(stage, tab === current)}</div>`
          : nothing,
      );
    return html`<div class="sheet card">
      <div class="tabs" role="tablist" aria-label="Panels" @keydown=${moveBetweenTabs}>${buttons}</div>
      ${panels}
    </div>`;
  }
}

function moveBetweenTabs(event: KeyboardEvent): void {
  const tabs = [...(event.currentTarget as Element).children] as HTMLElement[];
  const index = tabs.indexOf(event.target as HTMLElement);
  const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  tabs.at(next)?.focus();
  tabs.at(next)?.click();
}
