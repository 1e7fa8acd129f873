// Style sheets that arrive with code that loads later.
import { unsafeCSS } from "lit";

const sheets = new Map<string, CSSStyleSheet>();

/** Adds style sheets to a shadow root, each once. */
export function addStyles(root: ShadowRoot | null, ...texts: string[]): void {
  for (const text of texts) {
    const sheet = sheets.get(text) ?? unsafeCSS(text).styleSheet;
    if (!sheet || !root || root.adoptedStyleSheets.includes(sheet)) continue;
    sheets.set(text, sheet);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
