// The page that an iframe shows. Its script adds the element.
import { html } from "hono/html";

/** @type {import("./layout.mjs").Page} */
export const framePage = {
  path: "embed/",
  title: "Pastlife",
  description: "A Game of Life experiment in which cells remember.",
  script: "www/frame.ts",
  framed: true,
  main: html`<main><h1>Pastlife</h1></main>`,
};
