// Two objects of 015's default rules, each at a Step by which its seed has become it.

const grownFrom = (text) => ({ experiment: "015", start: { text }, replay: { step: 120, edits: [] } });

/** It has period 20, and moves 2 cells one way and 5 the other. */
export const SPACESHIP = grownFrom("bob2o$2bo2bo$2o$ob2obo$ob3o$ob2o!");

/** It has period 12. */
export const OSCILLATOR = grownFrom("o3b2o$o3b2o$4bo$2b4o$2b3o$2b2o!");
