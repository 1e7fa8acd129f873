// Draws the controls that the engine describes, and sends back what the person does with them.
import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Driver } from "../element/driver.js";
import type { Control, ControlId, Input, Section } from "../generated/pastlife-engine.js";
import { copy } from "../panels/clipboard.js";
import { entered, note, shown, toggle } from "./parts.js";
import { slider } from "./slider.js";

export function sections(driver: Driver, list: Section[]): TemplateResult[] {
  return list.map(
    ({ title, aside, controls, sentence }) => html`<section class=${controls[0]?.label === title ? "single" : ""}>
      ${title ? html`<header><h2>${title}</h2><span>${aside}</span></header>` : nothing}
      <div class="controls">${controls.map((each) => control(driver, each))}</div>
      ${[...new Set(controls.map(({ id }) => placeOf(id)))].map((key) => note(driver, key))}
      ${sentence ? html`<p class="sentence">${sentence}</p>` : nothing}
    </section>`,
  );
}

/** The place of a control's notices. */
function placeOf(id: ControlId): string {
  return typeof id === "string" ? id : Object.entries(id).flat().join(".");
}

function control(driver: Driver, { id, label, input }: Control): TemplateResult {
  const key = placeOf(id);
  const set = (event: Event) => driver.send({ setControl: { control: id, text: entered(event) } }, key);
  const flip = (index: number) => () => driver.send({ toggleControl: { control: id, index } }, key);
  switch (input.kind) {
    case "text": {
      const box = html`<label class="field ${input.numeric ? "" : "across"}">${label}${textBox(driver, key, input, set)}</label>`;
      if (id !== "ruleString") return box;
      const copyIt = () => copy(driver, key, "the rule string", input.value);
      return html`<div class="with-button across">${box}<button aria-label="Copy the rule string" @click=${copyIt}>Copy</button></div>`;
    }
    case "slider": {
      const { min, max, value, remark } = input;
      const onInput = (value: number) => driver.send({ setControl: { control: id, text: String(value) } }, key);
      const onRelease = () => driver.send("release");
      return html`<label class="slider across">
        <span>${label}</span><b aria-hidden="true">${value}${remark.length > 1 ? ` · ${remark}` : remark}</b>
        ${slider(driver, { label, min, max, value, valueText: `${value} ${remark}`, onInput, onRelease })}
      </label>`;
    }
    case "counts":
      return html`<fieldset class="counts across"><legend>${label}</legend>
        ${input.on.map((on, count) => html`<button aria-pressed=${on} @click=${flip(input.first + count)}>${count}</button>`)}
      </fieldset>`;
    case "digits":
      return html`<fieldset class="counts digits across"><legend>${label}</legend>
        ${[...input.digits].map((digit, index) => html`<button aria-label="Digit ${index + 1}: ${digit}" aria-pressed=${digit === "1"} @click=${flip(index)}>${digit}</button>`)}
      </fieldset>`;
    case "switch":
      return html`<div class="across">${toggle(driver, label, input.on, () => ({ toggleControl: { control: id, index: 0 } }))}</div>`;
    case "choice":
      return html`<label class="field ${id === "start" ? "" : "across"}">${label}<select @change=${set}>
        ${input.options.map(([value, name]) => html`<option value=${value} .selected=${shown(driver, value === input.value)}>${name}</option>`)}
      </select></label>`;
    case "button":
      return html`<button @click=${() => driver.send({ pressButton: { control: id } }, key)}>${label}</button>`;
  }
}

/** For each board, the key of the box that holds text which has not been submitted yet. */
const drafts = new WeakMap<Driver, string>();

/**
 * Typing applies on Enter or on leaving the box. Text that is refused stays, with its message, so that it can be
 * corrected. Both go when the person presses Escape, leaves the box after seeing the message, or changes something else.
 */
function textBox(
  driver: Driver,
  key: string,
  input: Input & { kind: "text" },
  set: (event: Event) => void,
): TemplateResult {
  const isRefused = () => driver.notice?.place === key && driver.notice.failed;
  const type = () => {
    drafts.set(driver, key);
    if (isRefused()) driver.notify(undefined);
  };
  const submit = (event: Event) => {
    drafts.delete(driver);
    set(event);
  };
  const restore = (event: Event) => {
    drafts.delete(driver);
    if (isRefused()) driver.notify(undefined);
    if (driver.settled) (event.target as HTMLInputElement).value = input.value;
  };
  const keepsText = drafts.get(driver) === key || isRefused();
  return html`<input type="text" name=${key} inputmode=${input.numeric ? "decimal" : "text"} autocomplete="off" spellcheck="false"
    aria-invalid=${isRefused()} .value=${keepsText ? noChange : shown(driver, input.value)}
    @input=${type} @change=${submit} @blur=${restore} @keydown=${(event: KeyboardEvent) => event.key === "Escape" && restore(event)}>`;
}
