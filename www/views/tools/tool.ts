import type { ToolId } from "../../generated/pastlife-engine.js";
import type { IconName, Stage } from "../parts.js";

/** Something that a press on the board can do. */
export interface Tool {
  id: ToolId;
  name: string;
  icon: IconName;
  /** Shown only while the tool is chosen: in a row under the board, or in the sheet on a small screen. */
  options(stage: Stage): unknown;
  /** What a key does while the tool is chosen, if it is one of the tool's own. */
  actionForKey?(event: KeyboardEvent, stage: Stage): (() => void) | undefined;
}
