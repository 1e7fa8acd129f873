// The public face of <past-life>. The package ships this file as the declarations of `pastlife/embed`.
import type { Inspection, Region, ViewId } from "../generated/pastlife-engine.js";

/** Each method loads the board if need be, resolves when its effect shows, and rejects with a readable error. */
export interface PastLifeElement extends HTMLElement {
  /** "015" or "027". A configuration names its own, so this then matters only to a bare pattern. */
  experiment: string | number | null | undefined;
  /** The URL of a configuration, snapshot or pattern. */
  src: string | URL | null | undefined;
  /** The same as text, a configuration as an object, or a link's fragment. It comes before `src`. */
  config: string | object | null | undefined;
  /** The board alone, with transport and legend (the default), or with everything. */
  controls: "none" | "transport" | "full" | null | undefined;
  /** The colors around the board. The default is "dark". */
  theme: "dark" | "light" | null | undefined;
  /** The URL of the Pastlife site that links go to. The default is where the script came from. */
  site: string | null | undefined;
  autoplay: boolean;

  /** The cells to have in view, as "X,Y,WIDTH,HEIGHT" or an object. The default is the whole field. */
  region: string | Region | null | undefined;
  /** How to color the cells. */
  view: ViewId | null | undefined;
  /** The Steps a second of play, or "fastest". The default is 20. */
  speed: number | string | null | undefined;
  /** Whether the view moves along with the living cells in it. In 027, "X,Y" follows the entity at that cell. */
  follow: boolean | string | null | undefined;
  /** The Steps after which play goes back to where it began. */
  loop: number | string | null | undefined;

  /** The Step on show. */
  readonly generation: number;
  readonly playing: boolean;

  play(): Promise<void>;
  pause(): Promise<void>;
  /** Pauses, and takes some Steps, or one. */
  step(steps?: number): Promise<void>;
  /** Pauses, and goes to any Step since the opening one. */
  seek(generation: number): Promise<void>;
  /** Pauses, and goes back to what was embedded or last imported. */
  reset(): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Opens a configuration, snapshot, link or pattern, paused. Resolves to a sentence on what it did. */
  import(source: string | object): Promise<string>;
  configuration(): Promise<string>;
  snapshot(): Promise<string>;
  stats(): Promise<Record<string, number>>;
  inspect(x: number, y: number): Promise<Inspection>;
}

declare global {
  interface HTMLElementTagNameMap {
    "past-life": PastLifeElement;
  }
}
