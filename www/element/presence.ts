// Whether an element is near the viewport, whether anyone can see it, and whether they want it to move.

export function mayAutoplay(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Presence {
  readonly #near: IntersectionObserver;
  readonly #inView: IntersectionObserver;
  #intersects = false;
  readonly #report: () => void;

  constructor(
    private readonly element: Element,
    onNear: () => void,
    onVisible: (visible: boolean) => void,
  ) {
    this.#report = () => onVisible(this.visible);
    this.#near = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onNear(), {
      rootMargin: "400px",
    });
    this.#inView = new IntersectionObserver((entries) => {
      this.#intersects = entries.at(-1)?.isIntersecting ?? false;
      this.#report();
    });
  }

  get visible(): boolean {
    return this.#intersects && !document.hidden;
  }

  start(): void {
    this.#near.observe(this.element);
    this.#inView.observe(this.element);
    document.addEventListener("visibilitychange", this.#report);
  }

  stop(): void {
    this.#near.disconnect();
    this.#inView.disconnect();
    document.removeEventListener("visibilitychange", this.#report);
  }
}
