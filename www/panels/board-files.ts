// The board as a snapshot or a pattern, in a file or on the clipboard.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { grouped, note, type Part, type Stage } from "../views/parts.js";
import { copy } from "./clipboard.js";
import { capture, readBoard, save } from "./files.js";

/** Longer text makes a text box crawl, so it goes to and from files. */
export const LONGEST_PASTE = 200_000;
const PLACE = "board";

export function boardFiles({ driver }: Stage): TemplateResult {
  const lost = driver.experiment.hasVacancies ? "memory and dead entities need" : "memory needs";
  return html`<section>
    <h2>Files</h2>
    <div class="controls">
      <button @click=${() => saveSnapshot(driver, PLACE)}>Download snapshot</button>
      <button @click=${() => copySnapshot(driver)}>Copy snapshot</button>
      <button @click=${() => savePattern(driver)}>Download RLE</button>
      <button @click=${() => copyPattern(driver)}>Copy RLE</button>
      <button @click=${() => copyClip(driver)}>Copy clip</button>
    </div>
    ${note(driver, PLACE)}${editsAhead(driver)}
    ${driver.status.comparison ? html`<p class="note">These files hold only the original board. A link holds its twin too.</p>` : nothing}
    <p class="sentence">
      A snapshot continues exactly from this Step. RLE has only the living cells, for Golly and other Life programs:
      ${lost} a snapshot or a clip.
    </p>
  </section>`;
}

function editsAhead({ status: { editsAhead } }: Driver): Part {
  if (editsAhead === 0) return nothing;
  const edits = editsAhead === 1 ? "the edit" : `the ${grouped(editsAhead)} edits`;
  return html`<p class="note ahead">A snapshot also holds ${edits} that you made at later Steps.</p>`;
}

export function saveSnapshot(driver: Driver, place: string): void {
  capture(driver, (session) => session.snapshotWithEditsAhead()).then(
    ({ subject, text }) => save(driver, subject, "json", text),
    (error: Error) => driver.report(error, place),
  );
}

function savePattern(driver: Driver): void {
  capture(driver, (session) => session.pattern()).then(
    ({ subject, text }) => {
      save(driver, subject, "rle", text);
      offerClip(driver, "Saved the RLE.");
    },
    (error: Error) => driver.report(error, PLACE),
  );
}

async function copyPattern(driver: Driver): Promise<void> {
  const pattern = readBoard(driver, (session) => session.pattern());
  await copy(driver, PLACE, "the RLE", pattern);
  if (!driver.notice?.failed) offerClip(driver, "Copied the RLE.");
}

/** Says what was `done`, with a warning, if RLE of this board would not behave as the board does. */
async function offerClip(driver: Driver, done: string): Promise<void> {
  // It fails only if the board has gone, which is reported where that is noticed.
  if (await driver.ask((session) => session.isPlainLife()).catch(() => true)) return;
  const text = `${done} It has no memory, so it may not behave as this board does. A clip keeps the memory.`;
  driver.notify({ text, failed: false, place: PLACE });
}

function copyClip(driver: Driver): void {
  const clip = readBoard(driver, (session) => session.clip());
  copy(driver, PLACE, "the whole board as a clip", clip);
}

function copySnapshot(driver: Driver): void {
  const snapshot = capture(driver, (session) => session.snapshotWithEditsAhead()).then(({ subject, text }) => {
    if (text.length <= LONGEST_PASTE) return text;
    const name = save(driver, subject, "json", text);
    throw new Error(`This snapshot is too large to paste, so it was saved as ${name} instead.`);
  });
  copy(driver, PLACE, "the snapshot", snapshot);
}
