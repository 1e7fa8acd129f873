// localStorage and sessionStorage. A browser may forbid them or find them full, and the page then goes on without.

type Area = "localStorage" | "sessionStorage";

export function read<T>(area: Area, key: string): T | undefined {
  return attempt(() => JSON.parse(window[area].getItem(key) ?? "") as T);
}

export function write(area: Area, key: string, value: unknown): void {
  attempt(() => window[area].setItem(key, JSON.stringify(value)));
}

export function remove(area: Area, key: string): void {
  attempt(() => window[area].removeItem(key));
}

export function keys(area: Area, prefix: string): string[] {
  return attempt(() => Object.keys(window[area]).filter((key) => key.startsWith(prefix))) ?? [];
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
