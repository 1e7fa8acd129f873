// Reads what a page gives the element. Frameworks set its properties to numbers, objects and booleans as well as text,
// and the engine, which every board on the page shares, must only ever get the types that it expects.

export type Form = "none" | "transport" | "full";

/** Where a board comes from. */
export interface Source {
  experiment?: string | undefined;
  src?: string | undefined;
  config?: string | undefined;
  /** Why the element's values cannot be read, if they cannot. */
  problem?: string;
}

/** What JavaScript makes of an object that is put in an attribute. */
const FLATTENED_OBJECT = "[object Object]";

/** An object becomes JSON. Nothing, `false` and an empty string all mean that there is no value. */
export function toText(value: unknown): string | undefined {
  if (value === undefined || value === null || value === false || value === "") return undefined;
  return typeof value === "object" && !(value instanceof URL) ? JSON.stringify(value) : String(value);
}

/** Anything but a number, or text that spells one, becomes NaN, which the engine refuses by name. */
export function toNumber(value: unknown): number {
  const isNumeric = typeof value === "string" ? value.trim() !== "" : ["number", "bigint"].includes(typeof value);
  return isNumeric ? Number(value) : Number.NaN;
}

/** A bare attribute is on. "0" and "false" are off, since that is how a URL or a template says no. */
export function isOn(value: unknown): boolean {
  return typeof value === "string" ? !["0", "false"].includes(value.toLowerCase()) : Boolean(value);
}

/** As in HTML's own attributes, case does not matter. */
export function toKeyword(value: unknown): string {
  return typeof value === "string" ? value.trim().toLowerCase() : "";
}

/** A value that is not known means the default. */
export function toForm(controls: unknown): Form {
  if (controls === false) return "none";
  const name = toKeyword(controls);
  return name === "none" || name === "full" ? name : "transport";
}

/** The absolute URL of a site, or nothing if `site` is no web address. */
export function toSiteUrl(site: unknown): string | undefined {
  try {
    const text = toText(site);
    return text && new URL(text, document.baseURI).href.match(/^https?:.*/)?.[0];
  } catch {
    return undefined;
  }
}

export function toSource(values: Record<"experiment" | "src" | "config", unknown>): Source {
  if (values.config === FLATTENED_OBJECT) {
    return { problem: "The config attribute was given an object. Give it JSON text, or set the config property." };
  }
  try {
    return { experiment: toText(values.experiment), src: toText(values.src), config: toText(values.config) };
  } catch (error) {
    return { problem: `The element's experiment, src or config cannot be written as JSON. ${error}` };
  }
}
