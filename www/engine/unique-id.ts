/** Text that no other call gives, in any browser. `crypto.randomUUID` would do, but a page over plain HTTP lacks it. */
export function uniqueId(): string {
  return Array.from(crypto.getRandomValues(new BigUint64Array(2)), (bits) => bits.toString(36)).join("");
}
