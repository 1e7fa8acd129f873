// Every control, in a seeded random order, as fast as events can be sent. PASTLIFE_STRESS sets the number of actions.
import { expect, reference, test } from "../support/fixtures.mjs";
import { seeded } from "../support/random.mjs";

const ACTIONS = Number(process.env.PASTLIFE_STRESS ?? 400);

/** Uses one control that is on show. It runs in the page, with three random numbers below 1. */
function useControl(element, [which, value, more]) {
  // These open windows or files, or start work that takes minutes.
  const avoided = /Open file|Download|Save|Export|Full screen|Copy snapshot/;
  const all = [...element.shadowRoot.querySelectorAll("button, input, select, summary, textarea:not([readonly])")];
  const usable = all.filter(
    (control) => control.checkVisibility() && !avoided.test(control.ariaLabel ?? control.textContent),
  );
  const control = usable[Math.floor(which * usable.length)];
  const pick = (choices) => choices[Math.floor(value * choices.length)];
  if (control.matches("button, summary, [type=checkbox]")) return control.click();
  if (control.type === "range") control.value = Number(control.min) + value * (control.max - control.min);
  else if (control.options) control.value = pick([...control.options].filter((option) => !(option.value > 512))).value;
  else
    control.value = pick([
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
    ]);
  control.dispatchEvent(new Event("input", { bubbles: true }));
  if (more < 0.8) control.dispatchEvent(new Event("change", { bubbles: true }));
  control.dispatchEvent(new Event("blur"));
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
  if (experiment === "015")
    return [rules.reverse.join(""), rules.release.join(""), rules.duration, ...life].map(String);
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
  test(`random actions on ${experiment} leave no error, nothing stuck, and controls that show the engine's rules`, async ({
    lab,
    page,
  }) => {
    test.setTimeout(120_000 + ACTIONS * 200);
    const random = seeded(Number(experiment) + ACTIONS);
    const fraction = () => random(1000) / 1000;
    await lab.open(experiment);
    for (let action = 1; action <= ACTIONS; action++) {
      const kind = random(20);
      if (kind < 2) {
        await page.mouse.move(...(await lab.point([random(160), random(160)])));
        await page.mouse.down();
        await page.mouse.move(...(await lab.point([random(160), random(160)])));
        await page.mouse.up();
      } else if (kind < 4) {
        await lab.canvas.press(["p", "p", "s", "b", "Enter", "ArrowUp", "+", "Control+z", "Control+y"][random(9)]);
      } else {
        await lab.element.evaluate(useControl, [fraction(), fraction(), fraction()]);
      }
      if (action % 50 > 0) continue;
      // A kept board is read from storage before it opens, so it may arrive in the middle of this.
      await expect(async () => {
        await lab.call("pause");
        const from = await lab.generation();
        await lab.call("step", 2);
        expect(reference(await lab.call("snapshot")).generation).toBe(from + 2);
        expect(await lab.element.evaluate((element) => element.driver.settled)).toBe(true);
        expect(await lab.element.evaluate(shownRules)).toEqual(expectedRules(await lab.configuration()));
      }).toPass({ timeout: 30_000 });
      await lab.call("play");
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
