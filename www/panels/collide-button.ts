// The way to Collide, whose own code is fetched at the first press.
import { html, nothing } from "lit";
import { loadedOnDemand } from "../engine/download.js";
import type { Part, Stage } from "../views/parts.js";
import type { NamedClip } from "./object-parts.js";

/** Only a spaceship of 015 has one. `look` is its class. */
export function collideButton(stage: Stage, kind: string | undefined, object: NamedClip, look = ""): Part {
  if (kind !== "spaceship" || stage.driver.experiment.id !== "015") return nothing;
  const open = ({ target }: Event) => {
    (target as Element).closest("dialog")?.close();
    loadedOnDemand(import("./collide.js"))
      .then(({ openCollide }) => openCollide(stage, object))
      .catch((error: Error) => stage.driver.report(error));
  };
  return html`<button class=${look} aria-label="Collide it with… (${object.name})" aria-haspopup="dialog" @click=${open}>Collide it with…</button>`;
}
