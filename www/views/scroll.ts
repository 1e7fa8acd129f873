// Scrolling within one panel. `scrollIntoView` would also scroll the page around an embedded board.

/** Scrolls the panel that holds `part` until that is at its top. */
export function scrollPanelTo(part: Element | null | undefined): void {
  const panel = part?.closest(".panel");
  if (part && panel) panel.scrollTop += part.getBoundingClientRect().top - panel.getBoundingClientRect().top;
}

/** Scrolls the panel that holds `part` down, if the end of that is out of sight. */
export function scrollPanelToEndOf(part: Element | null | undefined): void {
  const panel = part?.closest(".panel");
  if (!part || !panel) return;
  panel.scrollTop += Math.max(0, part.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom);
}
