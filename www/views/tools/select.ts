// The tool that takes a region with its memory, to move, turn, copy or clear. Its actions load when it is first chosen.
import { html } from "lit";
import type { Driver } from "../../element/driver.js";
import { loadedOnDemand } from "../../engine/download.js";
import type { Selection } from "../../generated/pastlife-engine.js";
import { reloadButton } from "../placeholder.js";
import type { Tool } from "./tool.js";

type Actions = Pick<Tool, "options" | "actionForKey">;

let loading: Promise<Actions> | undefined;
let actions: Actions | undefined;

function load(driver: Driver): void {
  const failed = ({ message }: Error): Actions => ({
    options: () => html`<p class="note failed" role="alert">${message}</p>${reloadButton()}`,
  });
  loading ??= loadedOnDemand(import("./select-actions.js")).catch(failed);
  loading.then((loaded) => {
    actions = loaded;
    driver.redraw();
  });
}

/** For a person who cannot see the board. */
export function selectionInWords({ region: { x, y, width, height }, floating, spare }: Selection): string {
  if (spare) return `A spare copy of the paste waits at ${x}, ${y}.`;
  return `${width} by ${height} cells ${floating ? "float" : "are selected"} at ${x}, ${y}.`;
}

export const select: Tool = {
  id: "select",
  name: "Select",
  icon: "select",
  options: (stage) => (actions ? actions.options(stage) : load(stage.driver)),
  actionForKey: (event, stage) => actions?.actionForKey?.(event, stage),
};
