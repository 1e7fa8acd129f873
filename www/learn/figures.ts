// The boards of the live figures. Each is a real run, chosen because one cell of it shows one rule clearly.

import type { ViewId } from "../generated/pastlife-engine.js";

export type Position = [x: number, y: number];

/** One situation that a figure can show. */
export interface Scene {
  /** The button that chooses it, in a figure with several. */
  label?: string;
  board: Board;
  /** The cell to ring and explain. In 027 the ring stays with the entity that began here. */
  ring?: Position;
  /** How many Steps its story takes. With none, it can be played for ever. */
  steps?: number;
}

export interface Board {
  /** The Step at which it opens. */
  step?: number;
  /** The start, as RLE. */
  pattern: string;
  rules?: object;
  /** How its twin differs, if it opens with one. */
  twin?: string;
}

export interface Figure {
  experiment: "015" | "027";
  /** The width and height of its field. */
  side: number;
  topology: "toroidal" | "bounded";
  /** How much it says about the ringed cell. Each level adds to the one before. */
  detail?: "neighbors" | "life" | "history" | "everything";
  /** The reader draws on it, and it takes no Steps. */
  editable?: boolean;
  /** How its cells are colored, if not as usual. */
  view?: ViewId;
  /** The Steps a second at which it plays, if not the usual. */
  speed?: number;
  scenes: [Scene, ...Scene[]];
}

const ORDINARY_LIFE = { reverse: [] };
const BLINKER = "3o!";
/** A lone entity that starts here heads northeast, and so has five squares to cross. */
const CORNER: Position = [1, 6];
const LIVING_ENTITY = "#CXRLE Pos=-2,3\nx = 1, y = 1\no!";
const DEAD_ENTITY = "#CXRLE Pos=-2,3\nx = 1, y = 1, rule = LifeHistory\nB!";
/** Every entity starts settled and follows ordinary Life, so that a blinker blinks. */
const SETTLED_LIFE = { life: "B3/S23", communityMinimum: 0 };

const rewinding = { experiment: "015", side: 9, topology: "bounded", detail: "everything" } as const;
const wandering = { experiment: "027", side: 7, topology: "toroidal", detail: "everything" } as const;

export const FIGURES: Record<string, Figure> = {
  neighbors: {
    experiment: "015",
    side: 5,
    topology: "bounded",
    detail: "neighbors",
    editable: true,
    scenes: [{ ring: [2, 2], board: { pattern: "4bo$bo$2bo$3bo$o!" } }],
  },
  life: {
    experiment: "015",
    side: 7,
    topology: "toroidal",
    detail: "life",
    scenes: [
      { label: "Blinker", ring: [3, 2], board: { pattern: BLINKER, rules: ORDINARY_LIFE } },
      { label: "Block", ring: [3, 3], board: { pattern: "2o$2o!", rules: ORDINARY_LIFE } },
      { label: "Glider", ring: [3, 3], board: { pattern: "bo$2bo$3o!", rules: ORDINARY_LIFE } },
    ],
  },
  history: {
    experiment: "015",
    side: 7,
    topology: "toroidal",
    detail: "history",
    scenes: [{ ring: [3, 2], board: { pattern: BLINKER, rules: ORDINARY_LIFE } }],
  },
  rewind: {
    ...rewinding,
    scenes: [{ ring: [3, 4], steps: 5, board: { pattern: "2bo$obo$bobo$bob2o$3b2o!", step: 9 } }],
  },
  "ways-out": {
    ...rewinding,
    scenes: [
      { label: "Alone", ring: [4, 4], steps: 3, board: { pattern: "2o$bo$b2o$bo2bo$3b2o!", step: 4 } },
      {
        label: "Time is up",
        ring: [5, 4],
        steps: 4,
        board: { pattern: "o$o$b2obo$3bo$2obo!", step: 5, rules: { duration: 3 } },
      },
      { label: "No past left", ring: [3, 4], steps: 3, board: { pattern: "4bo$o3bo$b2o2$2o!", step: 3 } },
    ],
  },
  clocks: {
    experiment: "015",
    side: 9,
    topology: "bounded",
    view: "local-time",
    scenes: [{ ring: [3, 4], board: { pattern: "2bo$obo$bobo$bob2o$3b2o!", step: 9 } }],
  },
  twins: {
    experiment: "015",
    side: 11,
    topology: "toroidal",
    view: "dead-and-alive",
    scenes: [
      {
        steps: 12,
        board: { pattern: "#CXRLE Pos=-3,-4\nx = 6, y = 6\no3b2o$o3b2o$4bo$2b4o$2b3o$2b2o!", step: 60, twin: "memory" },
      },
    ],
  },
  spaceship: {
    experiment: "015",
    side: 24,
    topology: "toroidal",
    speed: 10,
    scenes: [{ board: { pattern: "bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!", step: 220 } }],
  },
  traveler: { ...wandering, scenes: [{ ring: CORNER, steps: 5, board: { pattern: LIVING_ENTITY } }] },
  community: {
    ...wandering,
    scenes: [
      { label: "Three neighbors", ring: [3, 3], steps: 2, board: { pattern: "2o$2o!" } },
      { label: "Two neighbors", ring: [3, 3], steps: 2, board: { pattern: "bo$2o!" } },
    ],
  },
  compass: {
    ...wandering,
    scenes: [{ ring: CORNER, steps: 5, board: { pattern: LIVING_ENTITY, rules: { compassInterval: 1 } } }],
  },
  "sets-out": {
    ...wandering,
    scenes: [
      { label: "Code 010", ring: [4, 3], steps: 5, board: { pattern: BLINKER, rules: SETTLED_LIFE } },
      {
        label: "Code 101",
        ring: [4, 3],
        steps: 6,
        board: { pattern: BLINKER, rules: { ...SETTLED_LIFE, mobilityCode: "101" } },
      },
    ],
  },
  settles: {
    ...wandering,
    scenes: [
      { label: "Dead traveler", ring: CORNER, steps: 5, board: { pattern: DEAD_ENTITY } },
      { label: "Living traveler", ring: CORNER, steps: 5, board: { pattern: LIVING_ENTITY } },
    ],
  },
};

/** A board as the text that <past-life> opens. */
export function configurationOf(
  { experiment, side, topology }: Figure,
  { pattern, rules, step = 0, twin }: Board,
): string {
  const field = { width: side, height: side, topology };
  const edits = twin ? [{ step, compare: twin }] : [];
  return JSON.stringify({ experiment, field, start: { text: pattern }, rules, replay: { step, edits } });
}
