// Help inside the workbench: what a newcomer is looking at, and the keys.
import { html, nothing, type TemplateResult } from "lit";
import { letterKeys } from "../element/keys.js";
import { pageUrl, type Stage } from "./parts.js";

/** The keys in one sentence, for the board's label. */
export function keysSentence(): string {
  const letters = letterKeys.enabled ? " S steps, and B steps back." : "";
  return `Arrow keys select, Enter paints, and Space plays and pauses.${letters}`;
}

export function welcome({ driver, site, guest }: Stage): TemplateResult {
  const tour = site && html`<a href=${pageUrl(site, "learn/")} target=${guest ? "_blank" : nothing}>Take the tour</a>`;
  return html`<p class="welcome">${driver.experiment.summary} ${tour || nothing}</p>`;
}

export function keysHelp(update: () => void): TemplateResult {
  const setLetterKeys = (event: Event) => {
    letterKeys.enabled = (event.target as HTMLInputElement).checked;
    update();
  };
  const letters = html`
    <div><dt>Play or pause, anywhere</dt><dd>P</dd></div>
    <div><dt>Step, or step back</dt><dd>S, B</dd></div>`;
  return html`<section><details class="keys">
    <summary>Keys</summary>
    <dl class="facts">
      <div><dt>Select a cell on the board</dt><dd>Arrows</dd></div>
      <div><dt>Paint that cell</dt><dd>Enter</dd></div>
      <div><dt>Play or pause, on the board</dt><dd>Space</dd></div>
      <div><dt>Zoom in, out, or to fit</dt><dd>+, −, 0</dd></div>
      <div><dt>Undo, redo</dt><dd>Ctrl+Z, Ctrl+Y</dd></div>
      <div><dt>With Select: mark a corner, or place</dt><dd>Enter</dd></div>
      <div><dt>Place, and keep a spare copy</dt><dd>Shift+Enter</dd></div>
      <div><dt>Copy, cut, paste</dt><dd>Ctrl+C, X, V</dd></div>
      <div><dt>Turn, flip, advance</dt><dd>&lt; &gt;, X Y, A</dd></div>
      <div><dt>Clear inside, outside</dt><dd>Del, Shift+Del</dd></div>
      ${letterKeys.enabled ? letters : nothing}
    </dl>
    <label class="switch">
      <input type="checkbox" role="switch" .checked=${letterKeys.enabled} @change=${setLetterKeys}>Single-letter keys
    </label>
  </details></section>`;
}
