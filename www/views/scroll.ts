/**
 * Scrolls the panel that holds `part` until that is at its top.
 * `scrollIntoView` would also scroll the page around an embedded board.
 */
export function scrollPanelTo(part: Element | null | undefined): void {
  const panel = part?.closest(".panel");
  if (part && panel) panel.scrollTop += part.getBoundingClientRect().top - panel.getBoundingClientRect().top;
}
