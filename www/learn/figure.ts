// <life-figure name="rewind" legend="[…]">: a tiny live board, a few buttons, and an account of one ringed cell.
import { html, LitElement, nothing, type TemplateResult } from "lit";
import type { PastLifeElement } from "../element/api.js";
import { type Cell, isAlive, patternWithFlipped, readCells, ringedCell } from "./cells.js";
import { configurationOf, FIGURES, type Figure, type Scene } from "./figures.js";
import { type LegendEntry, readout } from "./readout.js";

/** The Steps a second at which a figure plays, slow enough to follow one cell. */
const SPEED = 2;

export class LifeFigure extends LitElement {
  static override properties = { name: {}, legend: { type: Array } };
  /** Its key in `FIGURES`. */
  declare name: string;
  declare legend: LegendEntry[];

  #chosen: Scene | undefined;
  #cells: Cell[] = [];
  /** The reader's presses, which take effect one after another. */
  #pending: Promise<unknown> = Promise.resolve();

  /** The page's own style sheet styles it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #figure(): Figure {
    const figure = FIGURES[this.name];
    if (!figure) throw new Error(`There is no figure called ${this.name}.`);
    return figure;
  }

  get #scene(): Scene {
    return this.#chosen ?? this.#figure.scenes[0];
  }

  get #board(): PastLifeElement | null {
    return this.querySelector("past-life");
  }

  get #stepsTaken(): number {
    return Math.max(0, (this.#board?.generation ?? 0) - (this.#scene.board.step ?? 0));
  }

  protected override render(): TemplateResult {
    const { side, scenes, detail, editable, view, speed = SPEED } = this.#figure;
    const ringed = this.#scene.ring && ringedCell(this.#cells, this.#scene.ring);
    const ring = ringed && html`<i class="ring" .style=${`--x:${ringed.position[0]};--y:${ringed.position[1]}`}></i>`;
    // The element keeps the first scene as its `config`. Others are imported, so that the board never blinks out.
    const { board } = scenes[0];
    const account = ringed ? readout(ringed.inspection, detail, this.legend) : nothing;
    return html`
      ${scenes.length > 1 ? this.#sceneButtons() : nothing}
      <div class="frame ${board.twin ? "paired" : ""}" .style=${`--side:${side}`}>
        <past-life controls="none" speed=${speed} view=${view ?? nothing}
          .config=${configurationOf(this.#figure, board)} @ready=${this.#refresh} @step=${this.#refresh}
          @error=${this.#forgetCells}></past-life>
        ${ring ?? nothing}${editable ? this.#cellButtons() : nothing}
      </div>
      ${editable ? nothing : this.#stepButtons()}
      ${detail ? html`<div class="readout ${detail}" aria-live=${this.#board?.playing ? "off" : "polite"}>${account}</div>` : nothing}`;
  }

  #sceneButtons(): TemplateResult {
    const choose = (scene: Scene) => {
      this.#chosen = scene;
      return this.#open(scene);
    };
    const buttons = this.#figure.scenes.map(
      (scene) =>
        html`<button aria-pressed=${scene === this.#scene} @click=${() => this.#act(() => choose(scene))}>${scene.label}</button>`,
    );
    return html`<div class="scenes">${buttons}</div>`;
  }

  #stepButtons(): TemplateResult {
    const { steps = Number.POSITIVE_INFINITY } = this.#scene;
    const playing = this.#board?.playing ?? false;
    const button = (label: string, isPossible: () => boolean, action: (board: PastLifeElement) => Promise<void>) => {
      const press = () => this.#act(async () => isPossible() && this.#board && action(this.#board));
      return html`<button class=${label === "Step" ? "primary" : ""} aria-disabled=${!isPossible()} @click=${press}>${label}</button>`;
    };
    const [hasBegun, hasMore] = [() => this.#stepsTaken > 0, () => this.#stepsTaken < steps];
    const playOrPause = button(playing ? "Pause" : "Play", hasMore, (board) =>
      playing ? board.pause() : board.play(),
    );
    return html`<div class="steps">
      ${button("Step", hasMore, (board) => board.step())}
      ${this.#scene.steps ? button("Back", hasBegun, (board) => board.seek(board.generation - 1)) : playOrPause}
      <button aria-disabled=${!hasBegun()} @click=${() => this.#act(() => this.#open(this.#scene))}>Restart</button>
      <span class="progress">${this.#stepsTaken}${this.#scene.steps ? ` of ${steps}` : ""}</span>
    </div>`;
  }

  #cellButtons(): TemplateResult {
    const flip = async (index: number) => {
      const cell = this.#cells[index];
      return cell && this.#open({ board: { pattern: patternWithFlipped(this.#cells, cell, this.#figure.side) } });
    };
    const buttons = this.#cells.map((cell, index) => {
      const [x, y] = cell.position;
      return html`<button aria-label="Row ${y + 1}, column ${x + 1}" aria-pressed=${isAlive(cell)} @click=${() => this.#act(() => flip(index))}></button>`;
    });
    return html`<div class="cells">${buttons}</div>`;
  }

  async #open({ board }: Scene): Promise<void> {
    await this.#board?.import(configurationOf(this.#figure, board));
  }

  /** Runs an action after those before it. A board shows its own failures. */
  #act(action: () => Promise<unknown>): void {
    this.#pending = this.#pending
      .then(action)
      .then(this.#refresh)
      .catch(() => {});
  }

  /** The cells' buttons lie over the board, and would cover its Try again. */
  readonly #forgetCells = (): void => {
    this.#cells = [];
    this.requestUpdate();
  };

  readonly #refresh = async (): Promise<void> => {
    const board = this.#board;
    if (board && this.#scene.ring) this.#cells = await readCells(board, this.#figure.side).catch(() => []);
    this.requestUpdate();
  };
}
