// The address of "Open in Pastlife", which follows what an embedded board has on show.
import type { Driver } from "./driver.js";
import { onShow } from "./on-show.js";

export class FullPageLink {
  /** The link's fragment. It is undefined until it is known, and null if the board is too large for any address. */
  fragment: string | null | undefined;
  #made: { driver: Driver; revision: number; onShow: string } | undefined;
  #isBeingMade = false;

  constructor(private readonly update: () => void) {}

  /** Keeps up with a board at rest. While Steps pass it would be wasted work, so `refresh` is left to the reader's approach. */
  follow(driver: Driver): void {
    const { playing, journey, revision } = driver.status;
    const isAnotherRun = this.#made?.driver !== driver || this.#made.revision !== revision;
    if (isAnotherRun) this.fragment &&= undefined;
    if (isAnotherRun || !(playing || journey)) this.refresh(driver);
  }

  async refresh(driver: Driver): Promise<void> {
    if (this.#isBeingMade || (this.#made?.driver === driver && this.#made.onShow === onShow(driver))) return;
    this.#made = { driver, revision: driver.status.revision, onShow: onShow(driver) };
    this.#isBeingMade = true;
    // A board that has closed or failed says so itself.
    this.fragment = await driver
      .ask(async (session) => (await session.longLinkToStep()) ?? null)
      .catch(() => undefined);
    this.#isBeingMade = false;
    this.update();
  }
}
