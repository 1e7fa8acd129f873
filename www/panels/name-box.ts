// The name of something that is kept, which can be typed over.
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { entered } from "../views/parts.js";

/** The box that is being typed in. What is stored lags behind it, and must not be written over it. */
let typedIn: EventTarget | null = null;

/** Each keystroke is given to `rename`, so that a reload loses none. An empty box shows `fallback` once it is left. */
export function nameBox(label: string, name: string, fallback: string, rename: (name: string) => void): TemplateResult {
  const show = (box?: Element) => {
    if (box instanceof HTMLInputElement && box !== typedIn) box.value = name;
  };
  const type = (event: Event) => {
    typedIn = event.target;
    rename(entered(event).trim());
  };
  const finish = (event: Event) => {
    typedIn = null;
    (event.target as HTMLInputElement).value = entered(event).trim() || fallback;
  };
  return html`<input type="text" aria-label=${label} maxlength="100" autocomplete="off" ${ref(show)}
    @input=${type} @change=${finish} @blur=${finish}>`;
}
