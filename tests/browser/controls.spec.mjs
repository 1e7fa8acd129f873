import { expect, opening, reference, test } from "../support/fixtures.mjs";

const count = (page, mask, n) =>
  page.getByRole("group", { name: mask }).getByRole("button", { name: String(n), exact: true });
const slider = (page, name) => page.getByRole("slider", { name });
const pattern = (page, title) => page.locator("section", { hasText: title });
const type = async (page, name, text) => {
  await page.getByRole("textbox", { name }).fill(text);
  await page.keyboard.press("Enter");
};

/** For each control: how a person uses it, the edit that it must make, and words that must then restate it. */
const EDITS = {
  "015": [
    [
      (page) => count(page, "Reverse trigger", 4).click(),
      { reverse: [4, 5, 6, 7, 8] },
      "with 4 to 8 living neighbors turns back",
    ],
    [(page) => count(page, "Forward release", 4).click(), { release: [0, 4] }, "also a reverse trigger"],
    [(page) => slider(page, "Maximum rewind steps").fill("3"), { duration: 3 }, "after 3 Steps at most"],
    [(page) => slider(page, "Maximum rewind steps").fill("31"), { duration: 31 }, "31 · no cap"],
    [(page) => count(page, "Birth", 6).click(), { life: "B36/S23" }, "is born with 3 or 6"],
    [(page) => count(page, "Survival", 1).click(), { life: "B36/S123" }, "survives with 1 to 3"],
    [(page) => type(page, "Life rule", "34/34"), { life: "B34/S34" }, "follow the Life rule B34/S34"],
  ],
  "027": [
    [(page) => slider(page, "Community minimum").fill("5"), { communityMinimum: 5 }, "fewer than 5 living neighbors"],
    [(page) => slider(page, "Compass turn interval").fill("2"), { compassInterval: 2 }, "every 2 Steps"],
    [
      (page) => slider(page, "Clockwise assignment").fill("90"),
      { clockwisePercent: 90 },
      "90% of compasses turn clockwise",
    ],
    [
      (page) => pattern(page, "Mobility pattern").getByRole("slider").fill("2"),
      { mobilityCode: "10" },
      "ends with 10.",
    ],
    [
      (page) => pattern(page, "Mobility pattern").getByRole("button", { name: "Digit 2" }).click(),
      { mobilityCode: "11" },
      "ends with 11.",
    ],
    [
      (page) => pattern(page, "Settlement pattern").getByRole("slider").fill("5"),
      { settlementCode: "00000" },
      "ends with 00000.",
    ],
    [
      (page) => pattern(page, "Settlement pattern").getByRole("button", { name: "Digit 1" }).click(),
      { settlementCode: "10000" },
      "traveling for ever",
    ],
    [(page) => slider(page, "Segment length X").fill("3"), { repetition: { segmentLength: 3 } }, "This is off"],
    [
      (page) => slider(page, "Repeat threshold Y").fill("2"),
      { repetition: { threshold: 2 } },
      "the same 3 digits more than 2 times in a row (9 Steps in all)",
    ],
    [
      (page) => page.getByRole("switch", { name: "Flip mode on repetition" }).click(),
      { repetition: { enabled: true } },
      "It also switches",
    ],
    [(page) => count(page, "Birth / revival", 4).click(), { life: "B3467/S18" }, "revives with 3, 4, 6 or 7"],
    [(page) => count(page, "Survival", 2).click(), { life: "B3467/S128" }, "survives with 1, 2 or 8"],
  ],
};

for (const [experiment, edits] of Object.entries(EDITS)) {
  test(`each rule control of ${experiment} edits the running simulation`, async ({ lab, page }) => {
    await lab.open(experiment);
    // At Step 0, some edits of 027 would build the board again.
    await lab.call("step", 1);
    const expected = reference(opening(experiment), 1);
    for (const [use, rules, words] of edits) {
      await use(page);
      await expect(page.getByRole("tabpanel")).toContainText(words);
      await lab.call("step", 6);
      expected.setRules(rules);
      expected.step(6);
      await lab.matches(expected);
    }

    await lab.button("Randomize rules").click();
    await expect
      .poll(async () => (await lab.configuration()).rules)
      .not.toEqual(JSON.parse(expected.configuration()).rules);
    await lab.button("Restore defaults").click();
    await expect.poll(() => lab.call("configuration")).toBe(reference(opening(experiment)).configuration());
    expect(await lab.generation()).toBe(expected.generation);
  });

  test(`a composition of ${experiment} that is chosen during play stays chosen, with fresh histories`, async ({
    lab,
    page,
  }) => {
    await lab.open(experiment);
    await lab.tab("Start");
    const tiles = await page.locator(".tile[aria-pressed]").all();
    expect(tiles.length).toBeGreaterThanOrEqual(6);
    for (const tile of tiles) {
      await lab.call("play");
      await tile.click();
      await expect(tile).toHaveAttribute("aria-pressed", "true");
      await expect.poll(() => tile.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
      await expect.poll(() => lab.generation()).toBeGreaterThan(2);
      await lab.call("pause");
      await expect(tile).toHaveAttribute("aria-pressed", "true");
      await lab.matches(reference(await lab.configuration(), await lab.generation()));
    }
  });
}

test("Randomize repetition changes X and Y alone, and a pair that is too long is refused", async ({ lab, page }) => {
  await lab.open("027");
  const { rules } = await lab.configuration();
  await slider(page, "Segment length X").fill("20");
  await expect(page.getByRole("alert")).toContainText("at most 64");
  await expect(slider(page, "Segment length X")).toHaveValue("2");
  await expect(async () => {
    await lab.button("Randomize repetition").click();
    expect((await lab.configuration()).rules.repetition).not.toEqual(rules.repetition);
  }).toPass();
  expect((await lab.configuration()).rules).toMatchObject({ ...rules, repetition: { enabled: false } });
});

test("each control of the field and the start builds its board", async ({ lab, page }) => {
  await lab.open("027");
  await lab.tab("Start");
  const choose = (name, label) => page.getByRole("combobox", { name }).selectOption({ label });
  let expected = opening("027");
  for (const [use, change] of [
    [() => choose("Size", "80 × 80"), { field: { width: 80, height: 80 } }],
    [() => type(page, "Width", "33"), { field: { width: 33, height: 80 } }],
    [() => type(page, "Height", "44"), { field: { width: 33, height: 44 } }],
    [
      () => choose("Topology", "Bounded (the edges are walls)"),
      { field: { width: 33, height: 44, topology: "bounded" } },
    ],
    [() => choose("Start", "Acorn"), { start: { id: "acorn" } }],
    [() => choose("Start", "Random"), { start: { kind: "random" } }],
    [() => type(page, "Density %", "12.5"), { start: { densityPercent: 12.5 } }],
    [() => type(page, "Dead %", "7"), { start: { densityPercent: 12.5, deadPercent: 7 } }],
    [() => type(page, "Seed", "4000000000"), { seed: 4_000_000_000 }],
  ]) {
    await lab.call("step", 2);
    await use();
    expected = { ...expected, ...change };
    await lab.matches(reference(expected));
  }
  await expect(page.getByRole("combobox", { name: "Size" }).locator(":checked")).toHaveText("Custom");
  await lab.button("New seed").click();
  await expect(page.getByRole("textbox", { name: "Seed" })).not.toHaveValue("4000000000");
  await lab.button("Draw").click();
  await lab.button("Clear").click();
  await expect(page.locator(".legend .count").first()).toHaveText("1,452");
});

test("typing neither steps nor plays, and a bad value leaves the rules and says why", async ({ lab, page }) => {
  await lab.open("015");
  const rule = page.getByRole("textbox", { name: "Life rule" });
  for (const text of ["B3/S23", "ps", "B3/S29"]) {
    await rule.clear();
    await rule.pressSequentially(text);
  }
  await lab.matches(reference({ experiment: "015" }));
  await rule.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(
    'Life rule: "B3/S29" has the count 9, but a cell has 0 to 8 neighbors.',
  );
  await expect(rule).toHaveValue("B3/S29");
  await rule.blur();
  await expect(rule).toHaveValue("B3/S23");
  await expect(lab.activity).toHaveText(/Paused/);
  await lab.matches(reference({ experiment: "015" }));

  // Frames of play do not take away what is being typed.
  await lab.call("play");
  await rule.fill("B36/");
  await expect.poll(() => lab.generation()).toBeGreaterThan(5);
  await expect(rule).toHaveValue("B36/");
});

test("frames leave the Brush box alone while a person types in it", async ({ lab, page }) => {
  await lab.open("015");
  await lab.draw("Alive");
  await lab.call("play");
  const brush = page.getByRole("spinbutton", { name: "Brush" });
  const clear = async () => {
    await brush.fill("");
    const from = await lab.generation();
    await expect.poll(() => lab.generation()).toBeGreaterThan(from + 2);
  };
  await clear();
  await brush.pressSequentially("5");
  await expect(brush).toHaveValue("5");
  await clear();
  await brush.blur();
  await expect(brush).toHaveValue("5");
});
