// Draws the controls that the engine describes, and sends back what the person does with them.
import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import type { Control, Input, Section } from "../generated/pastlife-engine.js";
import { entered, note, shown, toggle } from "./parts.js";

export function sections(driver: Driver, list: Section[]): TemplateResult[] {
  return list.map(
    ({ title, aside, controls, sentence }) => html`<section class=${controls[0]?.label === title ? "single" : ""}>
      ${title ? html`<header><h2>${title}</h2><span>${aside}</span></header>` : nothing}
      <div class="controls">${controls.map((each) => control(driver, each))}</div>
      ${[...new Set(controls.map(({ key }) => key))].map((key) => note(driver, key))}
      ${sentence ? html`<p class="sentence">${sentence}</p>` : nothing}
    </section>`,
  );
}

function control(driver: Driver, { key, label, input }: Control): TemplateResult {
  const set = (event: Event) => driver.send({ set: [key, entered(event)] }, key);
  const flip = (place: number) => () => driver.send({ toggle: [key, place] }, key);
  switch (input.kind) {
    case "text":
      return html`<label class="field ${input.numeric ? "" : "across"}">${label}${textBox(driver, key, input, set)}</label>`;
    case "slider":
      return html`<label class="slider across">
        <span>${label}</span><b aria-hidden="true">${input.value}${input.remark.length > 1 ? ` · ${input.remark}` : input.remark}</b>
        <input type="range" aria-label=${label} aria-valuetext="${input.value} ${input.remark}" min=${input.min} max=${input.max}
          .value=${shown(driver, String(input.value))} @input=${set} @change=${() => driver.send("release")}>
      </label>`;
    case "counts":
      return html`<fieldset class="counts across"><legend>${label}</legend>
        ${input.on.map((on, count) => html`<button aria-pressed=${on} @click=${flip(input.first + count)}>${count}</button>`)}
      </fieldset>`;
    case "digits":
      return html`<fieldset class="counts digits across"><legend>${label}</legend>
        ${[...input.digits].map((digit, place) => html`<button aria-label="Digit ${place + 1}: ${digit}" aria-pressed=${digit === "1"} @click=${flip(place)}>${digit}</button>`)}
      </fieldset>`;
    case "switch":
      return html`<div class="across">${toggle(driver, label, input.on, () => ({ toggle: [key, 0] }))}</div>`;
    case "choice":
      return html`<label class="field">${label}<select @change=${set}>
        ${input.options.map(([value, name]) => html`<option value=${value} .selected=${shown(driver, value === input.value)}>${name}</option>`)}
      </select></label>`;
    case "button":
      return html`<button @click=${() => driver.send({ button: key }, key)}>${label}</button>`;
  }
}

/** The key of the box that a person is typing in. */
const drafts = new WeakMap<Driver, string>();

/** Typing applies on Enter or on leaving the box. Refused text stays until the person leaves. */
function textBox(
  driver: Driver,
  key: string,
  input: Input & { kind: "text" },
  set: (event: Event) => void,
): TemplateResult {
  const refused = driver.notice?.place === key && driver.notice.failed;
  const submit = (event: Event) => {
    drafts.delete(driver);
    set(event);
  };
  const restore = (event: Event) => {
    drafts.delete(driver);
    if (driver.settled) (event.target as HTMLInputElement).value = input.value;
  };
  const editing =
    drafts.get(driver) === key ||
    (refused && document.activeElement?.shadowRoot?.activeElement?.getAttribute("name") === key);
  return html`<input type="text" name=${key} inputmode=${input.numeric ? "decimal" : "text"} autocomplete="off" spellcheck="false"
    aria-invalid=${refused} .value=${editing ? noChange : shown(driver, input.value)}
    @input=${() => drafts.set(driver, key)} @change=${submit} @blur=${restore}>`;
}
