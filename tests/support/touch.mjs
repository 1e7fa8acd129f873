// Real touch gestures, sent through Chromium's input pipeline, so that the browser decides what scrolls.

/** The options of a browser context for a touch screen of this size. */
export function touchScreen(width, height) {
  return { viewport: { width, height }, hasTouch: true, isMobile: true };
}

/** Moves fingers from one list of points to another. They rest before they lift, so nothing scrolls on afterwards. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const MOVES = 5;
  const began = Date.now() / 1000;
  const send = (type, share, seconds) => {
    const fingers = from.map(([x, y], id) => ({ id, x: x + (to[id][0] - x) * share, y: y + (to[id][1] - y) * share }));
    const touchPoints = type === "touchEnd" ? [] : fingers;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + seconds });
  };
  await send("touchStart", 0, 0);
  for (let move = 1; move <= MOVES; move++) await send("touchMove", move / MOVES, move / 100);
  await send("touchEnd", 1, 0.3);
  await session.detach();
}

/** A point of an element, by shares of its width and height. */
export async function pointOf(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height * down];
}
