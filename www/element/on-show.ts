import type { Driver } from "./driver.js";

/** A text that changes whenever a link to the board would: with its edits, its Step, or the way that it is shown. */
export function onShow({ status }: Driver): string {
  const { revision, step, region, view, chosenRate, viewFollows, choices } = status;
  return JSON.stringify([revision, step, region, view, chosenRate, viewFollows, choices]);
}
