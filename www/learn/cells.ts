// Reads every cell of a figure's tiny board.
import type { PastLifeElement } from "../element/api.js";
import type { Inspection } from "../generated/pastlife-engine.js";
import type { Position } from "./figures.js";

export interface Cell {
  position: Position;
  inspection: Inspection;
}

/** The cells in reading order. */
export function readCells(board: PastLifeElement, side: number): Promise<Cell[]> {
  const read = async (position: Position) => ({ position, inspection: await board.inspect(...position) });
  return Promise.all(Array.from({ length: side * side }, (_, index) => read([index % side, Math.floor(index / side)])));
}

/** The cell at `ring`, or in 027 the cell that now holds the entity which began there. */
export function ringedCell(cells: Cell[], ring: Position): Cell | undefined {
  return cells.find(({ position, inspection }) =>
    "entity" in inspection ? inspection.entity?.origin.join() === [0, ...ring].join() : position.join() === ring.join(),
  );
}

export function isAlive({ inspection }: Cell): boolean {
  return "entity" in inspection ? (inspection.entity?.alive ?? false) : inspection.alive;
}

/** The whole board as RLE, placed where it is, with one cell changed from alive to dead or back. */
export function patternWithFlipped(cells: Cell[], flipped: Cell, side: number): string {
  const letters = cells.map((cell) => (isAlive(cell) !== (cell === flipped) ? "o" : "b"));
  const rows = Array.from({ length: side }, (_, y) => letters.slice(y * side, (y + 1) * side).join(""));
  const corner = -Math.floor(side / 2);
  return `#CXRLE Pos=${corner},${corner}\nx = ${side}, y = ${side}\n${rows.join("$")}!`;
}
