// Many buttons give way to another when pressed: Run sweep to Stop, Place to Flip, one row's Delete to the next row's.
// The second half of a double click must not press what has taken the button's place.

/** A click listener for an element around the panels and the tools' options. Play and Pause are left alone. */
export class DoubleClickGuard implements EventListenerObject {
  /** Lit reads this as a listener option, so the guard hears a click before its target does. */
  readonly capture = true;
  #first: { button: Element; label: string | null } | undefined;

  handleEvent(event: MouseEvent): void {
    const button = (event.target as Element).closest("button");
    if (event.detail <= 1) {
      this.#first = button?.closest(".panel, .options") ? { button, label: button.textContent } : undefined;
    } else if (this.#first && (button !== this.#first.button || button.textContent !== this.#first.label)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
