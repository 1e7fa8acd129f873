// The boards that this browser has kept, so that an older one can still be reached.
import { html, nothing } from "lit";
import { grouped, type Part, type Stage } from "../views/parts.js";
import { open } from "./files.js";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class Shelf {
  #boards: Awaited<ReturnType<NonNullable<Stage["shelf"]>>> = [];

  constructor(private readonly update: () => void) {}

  render({ driver, shelf }: Stage): Part {
    if (!shelf) return nothing;
    const list = async () => {
      this.#boards = await shelf().catch(() => []);
      this.update();
    };
    const rows = this.#boards.map(
      ({ step, time, document }) =>
        html`<li><button class="inline" @click=${() => open(driver, document)}>Step ${grouped(step)}, ${when.format(time)}</button></li>`,
    );
    return html`<section><details @toggle=${list}>
      <summary>Boards kept in this browser</summary>
      ${rows.length ? html`<ul>${rows}</ul>` : html`<p class="sentence">There are none yet.</p>`}
    </details></section>`;
  }
}
