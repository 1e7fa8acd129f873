// The tour: both experiments from nothing, in short screens that each have a live figure and one thing to try.
import { html } from "hono/html";
import { FIGURE_SCRIPT, figure } from "./figure.mjs";

/**
 * @typedef {import("./layout.mjs").Html} Html
 * @typedef {import("../catalog.mjs").Experiment} Experiment
 * @typedef {{ figure: string, title: string, text: Html, task: string }} Screen
 * @typedef {(key: string, word: string) => Html} Color A word after a swatch of the legend's entry for `key`.
 */

/** @type {Record<string, (color: Color) => Screen[]>} */
const SCREENS = { "015": rewindScreens, "027": wanderScreens };

/**
 * @param {Experiment[]} experiments
 * @returns {import("./layout.mjs").Page}
 */
export function tourPage(experiments) {
  return {
    path: "learn/",
    title: "The tour · Pastlife",
    description: "The Game of Life, and two ways to give it a memory, in five minutes of tiny boards to try.",
    script: FIGURE_SCRIPT,
    main: html`<main class="tour">
      <h1>Life with a past, in five minutes</h1>
      <p class="lead">You need to know nothing yet. Each screen has a tiny board and one thing to try.</p>
      <noscript><p>The boards run in your browser, and need JavaScript.</p></noscript>
      ${experiments.map(chapter)}
    </main>`,
  };
}

/** @param {Experiment} experiment */
function chapter(experiment) {
  const { id, title, views } = experiment;
  /** @type {Color} */
  const color = (key, word) => {
    const entry = views[0]?.legend.find((entry) => entry.key === key);
    if (!entry) throw new Error(`The tour names the color ${key}, which is not in the legend of ${id}.`);
    return html`<b class="color"><i class="swatch" style="background:${entry.color}"></i>${word}</b>`;
  };
  const screens = SCREENS[id]?.(color) ?? [];
  const sections = screens.map(
    (screen, index) => html`<section class="screen" id="${screen.figure}">
      <div>
        <p class="place"><span class="number">${id}</span> ${title} · ${index + 1} of ${screens.length}</p>
        <h2>${screen.title}</h2>
        ${screen.text}
        <p class="task"><b>Try it.</b> ${screen.task}</p>
      </div>
      ${figure(screen.figure, experiment)}
    </section>`,
  );
  return html`<div id="${id}">${sections}
    <div class="actions"><a class="open" href="../experiments/${id}/">Open ${title}</a>
      <span>Press Play there, then choose any cell to have it explained.</span></div>
  </div>`;
}

/** @param {Color} color */
function rewindScreens(color) {
  return [
    {
      figure: "neighbors",
      title: "Cells and neighbors",
      text: html`<p>The Game of Life is a grid of cells. Each is either ${color("forward-life", "alive")} or
        ${color("forward-dead", "dead")}. A cell's <b>neighbors</b> are the eight that touch it, corners included.</p>`,
      task: "Press cells to change them, until the ringed one has 3 living neighbors.",
    },
    {
      figure: "life",
      title: "Ordinary Life",
      text: html`<p>Time moves in <b>Steps</b>. In a Step, every cell counts its living neighbors. A dead cell with
        exactly 3 is born. A living cell with 2 or 3 survives, and with any other number it dies. That is the whole game.</p>`,
      task: "Press Step and watch the ringed cell. Then choose Glider, and press Play.",
    },
    {
      figure: "history",
      title: "A cell remembers",
      text: html`<p>In Rewind Life, each cell also keeps a <b>history</b> of its last 32 states: 1 for alive and 0 for
        dead. The newest is what you see on the board.</p>`,
      task: "Press Step a few times. Each Step adds one state to the history.",
    },
    {
      figure: "rewind",
      title: "A crowd sends it back",
      text: html`<p>A cell with 5 or more living neighbors starts to <b>rewind</b>. (Those counts are called the reverse
        trigger.) It now ignores Life. In each Step it forgets its newest state, and shows the one before.</p>
        <p>So ${color("rewinding-life", "violet")} is a rewinding cell that is showing a moment when it was alive.
        ${color("rewinding-dead", "Indigo")} is showing one when it was dead, and ${color("exposed-dead", "coral")} has
        just gone back from alive to dead.</p>`,
      task: "Press Step, and watch the history get shorter.",
    },
    {
      figure: "ways-out",
      title: "Three ways out",
      text: html`<p>A rewind ends in one of three ways. The cell flashes a color, and follows Life again from there.</p>
        <ul>
          <li>${color("condition-release", "Cream")}: it has no living neighbors left.</li>
          <li>${color("duration-release", "Blue")}: its time is up, after 12 Steps (here, 3).</li>
          <li>${color("oldest-entry", "Mint")}: it has reached the oldest state that it remembers.</li>
        </ul>`,
      task: "Choose each way, and Step to its end. A hollow square is a dead cell.",
    },
    {
      figure: "clocks",
      title: "Neighbors live at different times",
      text: html`<p>Give each cell a <b>clock</b>. It gains 1 in an ordinary Step, and loses 1 in a Step of rewinding. So a cell
        that has rewound stays behind its neighbors for good: it has its own <b>local time</b>.</p>
        <p>Each number here is a cell's clock, and the lighter the ground, the further behind it is. The bright squares are
        alive. On a whole board, <b>Local time</b> shows a landscape of them.</p>`,
      task: "Press Step, and watch the ringed clock count down while those at the edge count up.",
    },
    {
      figure: "twins",
      title: "Same picture, different futures",
      text: html`<p>These boards have the same rules and the same living cells, shown in white. But the original grew
        into this shape and remembers how, while its twin has had its memory wiped.
        In ordinary Life, two such boards would always match.</p>`,
      task: "Press Step three times.",
    },
    {
      figure: "spaceship",
      title: "A spaceship made of memory",
      text: html`<p>This one rebuilds itself every 20 Steps, 2 cells to the right and 5 down. Copy only its living cells, at any
        moment, and it falls apart: it flies only with its past. The board's edges wrap around.</p>`,
      task: "Press Play, and look for the violet cells.",
    },
  ];
}

/** @param {Color} color */
function wanderScreens(color) {
  return [
    {
      figure: "traveler",
      title: "A traveler",
      text: html`<p>In Wandering Memory, a square is empty or holds an <b>entity</b>, which can move. A
        ${color("settled-life", "settled")} entity stays put. A ${color("mobile-life", "mobile")} one
        travels a square each Step, and takes its history along.</p>`,
      task: "Press Step. It stays alive while it travels, even with no neighbors.",
    },
    {
      figure: "community",
      title: "Company settles it",
      text: html`<p>A new entity starts settled if it has at least 3 living neighbors. That number is the <b>community
        minimum</b>. With fewer, it travels.</p>
        <p>Settled entities live and die by their neighbors, but not by ordinary Life's counts. One is born or revives with 3, 6
        or 7, and survives only with 1 or 8. That is written <b>B367/S18</b>.</p>`,
      task: "Press Step. A block would last in ordinary Life, but here it dies. Then choose Two neighbors.",
    },
    {
      figure: "compass",
      title: "Its compass",
      text: html`<p>The <b>gold arrow</b> is a compass, which keeps turning: here every Step, and usually every 9. An
        entity looks at it only once, when it sets out. The <b>cyan arrow</b> is the direction that it took.</p>`,
      task: "Press Step. The compass turns, and the traveler goes straight on.",
    },
    {
      figure: "sets-out",
      title: "A code sets it off",
      text: html`<p>A settled entity sets out when its history ends with the <b>mobility code</b>. The usual code is 010:
        dead, alive, dead. The dead do not vanish here. They stay as ${color("settled-dead", "slate")}, and can revive, or
        travel as ${color("mobile-dead", "violet")}.</p>
        <p>To keep it simple, this one board starts settled and follows ordinary Life.</p>`,
      task: "Step until the history ends with the code, and then once more.",
    },
    {
      figure: "settles",
      title: "A code settles it",
      text: html`<p>A traveler settles when its history ends with the <b>settlement code</b>, which is usually 0000. A dead
        traveler records a 0 in every Step, so it soon stops. A living one records only 1s.</p>`,
      task: "Step until the dead traveler settles. Will the living one ever stop?",
    },
  ];
}
