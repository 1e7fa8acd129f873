// The Share & reproduce tab: every way in and out.
import { type PanelView, stacked } from "../views/panel.js";
import type { Stage } from "../views/parts.js";
import { boardFiles } from "./board-files.js";
import { ConfigurationBox } from "./configuration-box.js";
import { Links } from "./links.js";
import { Pictures } from "./pictures.js";
import { Snippets } from "./snippets.js";

const sections = stacked(
  (update) => new Links(update),
  (update) => new ConfigurationBox(update),
  (update) => new Pictures(update),
  () => ({ render: boardFiles }),
  (update) => new Snippets(update),
);

export class SharePanel implements PanelView {
  readonly #sections: PanelView;

  constructor(update: () => void) {
    this.#sections = sections(update);
  }

  render(stage: Stage, visible: boolean): unknown {
    return this.#sections.render(stage, visible);
  }

  close(): void {
    this.#sections.close?.();
  }
}
