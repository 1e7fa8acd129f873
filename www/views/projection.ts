// What stands beside the board in full screen: the legend and the selected cell's sentence, to be read across a room.
import { html, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import { forecast, positionAndState } from "./inspector.js";
import { chosenView, legend } from "./legend.js";

export function projection(driver: Driver): TemplateResult {
  const { card, status } = driver;
  const cell = html`<section><h2>${positionAndState(card)}</h2>${forecast(card)}</section>`;
  return html`<div class="projection">
    <section><h2>${chosenView(driver)?.name}</h2>${legend(driver)}</section>
    ${status.hasChosenCell ? cell : nothing}
  </div>`;
}
