// The values that pages and frameworks really give the element, and the events that it gives back.
import { expect, reference } from "../support/fixtures.mjs";
import { test } from "../support/guest.mjs";

const experimentOf = async (lab) => (await lab.configuration()).experiment;

test("a number names an experiment, and an object is a configuration", async ({ lab, visit }) => {
  await visit("<past-life></past-life>");
  await lab.element.evaluate((element) => Object.assign(element, { experiment: 27 }).step(2));
  await lab.matches(reference({ experiment: "027" }, 2));

  const configure = () =>
    lab.element.evaluate((element) => Object.assign(element, { config: { experiment: 15, seed: 6 } }).step(3));
  await configure();
  // An equal object, such as each render of a component makes, does not open the board again.
  await configure();
  await lab.matches(reference({ experiment: "015", seed: 6 }, 6));

  await lab.call("import", { experiment: 27, seed: 2 });
  await lab.matches(reference({ experiment: "027", seed: 2 }));
});

test("no bad value harms a neighbor, or is blamed on memory", async ({ lab, page, visit }) => {
  await visit('<past-life experiment="027"></past-life>');
  await lab.call("step", 4);
  const messages = await page.evaluate(async () => {
    const circular = {};
    circular.self = circular;
    const bad = [-1, Number.NaN, true, 10n, Symbol("bad"), () => {}, [], [[]], Object.create(null), circular, "\ud800"];
    const messages = [];
    const record = (call) => call.catch((error) => messages.push(error.message));
    for (const value of bad) {
      for (const property of "experiment config controls site autoplay theme region view speed follow loop".split(
        " ",
      )) {
        const element = document.body.appendChild(document.createElement("past-life"));
        element[property] = value;
        await record(element.stats());
        await element.updateComplete;
        element.remove();
      }
      const element = document.body.appendChild(document.createElement("past-life"));
      for (const method of ["step", "seek", "import", "inspect"]) await record(element[method](value, value));
      element.remove();
    }
    return messages;
  });
  expect(messages.length).toBeGreaterThan(50);
  expect(messages.filter((message) => /memory|stopped|not a command|clone/.test(message))).toEqual([]);
  await lab.call("step", 1);
  await lab.matches(reference({ experiment: "027" }, 5));
});

test("an object that a template flattened into the config attribute is named as the fault", async ({ page, visit }) => {
  await visit(`<past-life config="${{}}"></past-life>`);
  await expect(page.getByRole("alert")).toContainText("The config attribute was given an object");
});

test("controls takes any case, and is the transport when it is bare or not known", async ({ lab, visit }) => {
  for (const attribute of ["controls", 'controls="true"', 'controls="everything"', 'controls="TRANSPORT"']) {
    await visit(`<past-life ${attribute}></past-life>`);
    await expect(lab.button("Play")).toBeVisible();
    await expect(lab.element.locator(".root")).toHaveCSS("background-color", "rgb(7, 10, 16)");
  }
  await visit('<past-life controls="Full"></past-life>');
  await expect(lab.element.getByRole("tablist")).toBeVisible();
});

test("controls as a property sizes the element as the attribute does", async ({ lab, visit }) => {
  await visit('<body style="margin: 0"><past-life></past-life>');
  for (const [controls, width] of [
    ["full", 1440],
    ["transport", 640],
    ["none", 1440],
    [undefined, 640],
  ]) {
    await lab.element.evaluate((element, controls) => Object.assign(element, { controls }).updateComplete, controls);
    expect((await lab.element.boundingBox()).width).toBe(width);
  }
});

test("an empty config leaves the source to src", async ({ lab, visit }) => {
  await visit('<past-life config="" src="027-snapshot.json"></past-life>');
  expect(await experimentOf(lab)).toBe("027");
});

test("methods take numbers as text", async ({ lab, visit }) => {
  await visit("<past-life></past-life>");
  await lab.call("seek", "7");
  await lab.call("step", "5");
  expect(await lab.call("inspect", "3", "4")).toEqual(reference({ experiment: "015" }, 12).inspect(3, 4));
  for (const steps of ["five", "", null]) await expect(lab.call("step", steps)).rejects.toThrow("whole number");
});

test("the iframe plays for autoplay and autoplay=1, but not for 0 or false", async ({ lab, page, site }) => {
  for (const [query, plays] of Object.entries({ "": true, "=1": true, "=0": false, "=false": false })) {
    await page.goto(`${site.url}embed/?autoplay${query}`);
    await lab.drawn();
    expect(await lab.element.evaluate((element) => element.playing), query).toBe(plays);
  }
});

test("ready waits for a long replay to arrive", async ({ page, visit }) => {
  await visit(`<past-life config='{"experiment": "015", "replay": {"step": 20000, "edits": []}}'></past-life><script>
    window.ready = new Promise((resolve) => document.querySelector("past-life").addEventListener("ready", ({ target }) => resolve(target.generation)));
  </script>`);
  expect(await page.evaluate(() => ready)).toBe(20000);
});

test("a step event follows a change of experiment, by attribute or by import", async ({ lab, page, visit }) => {
  await visit('<past-life experiment="015"></past-life>');
  await lab.call("step", 9);
  await lab.element.evaluate((element) => {
    window.steps = [];
    element.addEventListener("step", ({ detail }) => steps.push(detail.generation));
    element.experiment = "027";
  });
  await expect.poll(() => page.evaluate(() => steps)).toEqual([0]);
  await lab.load({ experiment: "015" });
  expect(await page.evaluate(() => steps)).toEqual([0, 0]);
});
