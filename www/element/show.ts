// The attributes that say how a board is shown. The engine reads and checks their text.
import type { RemoteSession } from "../engine/worker.js";
import { toText } from "./values.js";

/** In the order in which they take effect: following starts from the region. */
export const SHOW_ATTRIBUTES = ["region", "view", "speed", "follow", "loop"] as const;

type Name = (typeof SHOW_ATTRIBUTES)[number];

/** Some of those attributes, each with its text. An empty one goes back to its default. */
export type Show = [Name, string][];

/** The attributes that have a value. Those without one leave the board as its source shows it. */
export function givenShow(element: Record<Name, unknown>): Show {
  return showOf(element, SHOW_ATTRIBUTES).filter(([, text]) => text !== "");
}

/** The attributes that differ from their `previous` values. A new object with the same numbers is no change. */
export function changedShow(element: Record<Name, unknown>, previous: ReadonlyMap<PropertyKey, unknown>): Show {
  const names = SHOW_ATTRIBUTES.filter((name) => previous.has(name));
  return showOf(element, names).filter(([name, text]) => text !== attributeText(name, previous.get(name)));
}

/** Sends them one at a time, so that one that is refused does not take the others with it. */
export async function applyShow(session: RemoteSession, show: Show, onRefused: (error: Error) => void): Promise<void> {
  await Promise.all(show.map(([name, text]) => session.command({ show: { [name]: text } }).catch(onRefused)));
}

function showOf(element: Record<Name, unknown>, names: readonly Name[]): Show {
  return names.map((name) => [name, attributeText(name, element[name])]);
}

function attributeText(name: Name, value: unknown): string {
  // A bare `follow` turns it on. A bare `loop` lacks its number of Steps, which the engine then asks for.
  if ((name === "follow" || name === "loop") && (value === "" || value === true)) return "on";
  if (name === "follow" && value === false) return "off";
  if (typeof value !== "object" || value === null) return toText(value) ?? "";
  const { x, y, width, height } = value as Record<string, unknown>;
  const numbers = Array.isArray(value) ? value : name === "region" ? [x, y, width, height] : [x, y];
  return numbers.map((number) => (typeof number === "number" ? number : "?")).join();
}
