// Every control, in a seeded random order. PASTLIFE_SEED chooses the order, and PASTLIFE_STRESS sets its number of bursts.
//
// A burst uses a few controls with no wait between them. The page then comes to rest before the next is chosen, and the
// test itself moves the engine's clock, so a seed does the same on every run. trail.json says what that was.
import { writeFile } from "node:fs/promises";
import { expect, reference, test } from "../support/fixtures.mjs";
import { seeded } from "../support/random.mjs";
import { openSteady } from "../support/steady.mjs";

const SEED = Number(process.env.PASTLIFE_SEED ?? 1);
const BURSTS = Number(process.env.PASTLIFE_STRESS ?? 100);
const KEYS = [..."psb +>xa%", "Enter", "ArrowUp", "Escape", "Delete", "Control+z", "Control+y", "Control+a"];

const closeDialog = (element) => element.shadowRoot.querySelector("dialog:modal")?.close();

/** Opens a tab, a section of Study and a tool. Without this, few bursts would reach the controls inside those. */
async function goSomewhere(element, draws) {
  for (const [level, selector] of ["[role=tab]", '[role=group][aria-label="Study"] > *', ".tools button"].entries()) {
    const choices = [...element.shadowRoot.querySelectorAll(selector)].filter((choice) => choice.checkVisibility());
    choices[Math.floor(draws[level] * choices.length)]?.click();
    await element.updateComplete;
  }
}

/** Uses some controls that are on show, then pauses. It runs in the page. Returns what it did. */
async function useControls(element, draws) {
  // These open windows, files or the clipboard.
  const avoided = /Open file|from a file|Download|Save|Export|Full screen|Copy snapshot|GIF|^Paste/;
  const texts = [
    "7",
    "64",
    "0",
    "-1",
    "",
    "x",
    "200",
    "B36/S23",
    "B0/S8",
    "3o!",
    '{"experiment":15}',
    '{"experiment":27}',
  ];
  // The burst begins just after a frame, so that no other is on its way.
  element.driver.send("release");
  do await new Promise((resolve) => element.addEventListener("frame", resolve, { once: true }));
  while (!element.driver.settled || element.driver.status.journey);
  await element.updateComplete;

  const nameOf = (control) => (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
  const withinReach = element.shadowRoot.querySelector("dialog:modal") ?? element.shadowRoot;
  const all = [...withinReach.querySelectorAll("button, input, select, summary, textarea:not([readonly])")];
  const usable = all.filter((control) => control.checkVisibility() && !avoided.test(nameOf(control)));
  const trail = draws.map(([which, value, commitment]) => {
    const control = usable[Math.floor(which * usable.length)];
    const pick = (choices) => choices[Math.floor(value * choices.length)];
    if (control.matches("button, summary, [type=checkbox], [type=radio]")) {
      control.click();
      return nameOf(control);
    }
    // At its last stop, the speed slider plays until the clock has moved.
    const max = nameOf(control).startsWith("Speed") ? control.max - 1 : control.max;
    if (control.type === "range") control.value = Number(control.min) + value * (max - control.min);
    else if (control.options) control.value = pick([...control.options].filter(({ value }) => !(value > 512))).value;
    else control.value = pick(texts);
    for (const type of commitment > 0.2 ? ["input", "change"] : ["input"]) {
      control.dispatchEvent(new Event(type, { bubbles: true }));
    }
    control.dispatchEvent(new Event("blur"));
    return `${nameOf(control)} = ${control.value}`;
  });
  element.driver.send("pause");
  // What a job in the background had found by any later time would depend on the machine.
  await element.updateComplete;
  for (const button of element.shadowRoot.querySelectorAll("button")) if (nameOf(button) === "Stop") button.click();
  // Time must not pass before the engine has paused.
  await element.driver.ask((board) => board.generation());
  return trail;
}

/** The rules as the controls show them. */
function shownRules(element) {
  const panel = element.shadowRoot.querySelector('[role=tabpanel][aria-label="Rules"]');
  const pressed = (group) =>
    [...group.querySelectorAll("[aria-pressed=true]")].map((button) => button.textContent).join("");
  return [...panel.querySelectorAll("input, fieldset")].map((control) => {
    if (control.matches(".digits")) return control.textContent.replace(/\D/g, "");
    return control.matches("fieldset")
      ? pressed(control)
      : control.type === "checkbox"
        ? String(control.checked)
        : control.value;
  });
}

function expectedRules({ experiment, rules }) {
  const life = [rules.life, ...rules.life.match(/B(\d*)\/S(\d*)/).slice(1)];
  if (experiment === "015") {
    const [reverse, release] = [rules.reverse.join(""), rules.release.join("")];
    const ruleString = `${rules.life}/R${reverse}/F${release}/D${rules.duration}`;
    return [reverse !== "", reverse, release, rules.duration, ...life, ruleString].map(String);
  }
  const codes = [rules.mobilityCode, rules.settlementCode].flatMap((code) => [code.length, code]);
  return [
    rules.communityMinimum,
    rules.compassInterval,
    rules.clockwisePercent,
    ...codes,
    ...Object.values(rules.repetition),
    ...life,
  ].map(String);
}

for (const experiment of ["015", "027"]) {
  test(`random actions on ${experiment} leave no error, a board that replays, and controls that show its rules`, async ({
    lab,
    page,
  }) => {
    test.setTimeout(120_000 + BURSTS * 2000);
    const random = seeded(Number(experiment) + 1000 * SEED);
    const draw = () => [random(1000) / 1000, random(1000) / 1000, random(1000) / 1000];
    const clock = await openSteady(lab, experiment, SEED);
    const trail = [];
    try {
      for (let burst = 1; burst <= BURSTS; burst++) {
        if (burst % 2 === 0) {
          await lab.element.evaluate(closeDialog);
          await lab.element.evaluate(goSomewhere, draw());
          await clock.rest();
        }
        const kind = random(6);
        if (kind === 0) {
          await page.mouse.move(...(await lab.point([random(160), random(160)])));
          await page.mouse.down();
          await page.mouse.move(...(await lab.point([random(160), random(160)])));
          await page.mouse.up();
        } else if (kind === 1) {
          await lab.canvas.press(KEYS[random(KEYS.length)]);
        } else if (kind === 2) {
          await lab.call("play");
          await clock.pass(random(250));
        }
        trail.push(await lab.element.evaluate(useControls, Array.from({ length: 1 + random(6) }, draw)));
        await clock.rest();
        trail.push({ step: await lab.generation(), ...(await lab.call("stats")) });
        if (burst % 10 > 0) continue;

        await lab.element.evaluate(closeDialog);
        const from = await lab.generation();
        await lab.call("step", 2);
        const shown = reference(await lab.call("snapshot"));
        const replayed = reference(await lab.element.evaluate(({ driver }) => driver.ask((board) => board.document())));
        expect([shown.generation, replayed.difference(shown)]).toEqual([from + 2, 0]);
        await lab.tab("Rules");
        await clock.rest();
        expect(await lab.element.evaluate(shownRules)).toEqual(expectedRules(await lab.configuration()));
      }
    } finally {
      await writeFile(test.info().outputPath("trail.json"), JSON.stringify(trail, null, 1));
    }
  });
}

test("memory levels off over 200 resets, imports and size changes", async ({ lab }) => {
  await lab.open("015");
  const churn = async () => {
    await lab.element.evaluate(async (element) => {
      for (let round = 0; round < 50; round++) {
        const side = [80, 512, 160, 1024, 320][round % 5];
        await element.import(JSON.stringify({ experiment: round % 2 ? 15 : 27, field: { width: side, height: side } }));
        await element.step(3);
        await element.reset();
      }
    });
    return lab.memory();
  };
  const [early, late] = [await churn(), await churn()];
  // The boards of one round add up to over 300 MB.
  expect(late).toBeLessThan(early * 1.25);
  expect(late).toBeLessThan(160 << 20);
});
