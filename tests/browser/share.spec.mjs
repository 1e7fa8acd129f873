import { readFileSync } from "node:fs";
import { expect, Lab, reference, test } from "../support/fixtures.mjs";

const SEEDED = { experiment: "015", seed: 77, rules: { duration: 5 } };
const toast = (page) => page.locator(".toast p");

test.beforeEach(async ({ lab }) => {
  await lab.open("015");
  await lab.tab("Share & reproduce");
  await expect(lab.box).toHaveValue(/pastlife\/1/);
});

/** Sends the page a drop or a paste, of text or of a file. */
function transfer(page, type, text, name) {
  return page.evaluate(
    ([type, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    },
    [type, text, name],
  );
}

test("a configuration goes out by Copy and Download, and comes in by a file, a drop and a paste", async ({
  lab,
  page,
}) => {
  await lab.load(SEEDED);
  const text = reference(SEEDED).configuration();
  await expect(lab.box).toHaveValue(text);
  await lab.button("Copy").click();
  await expect.poll(() => lab.clipboard()).toBe(text);
  expect(String(await lab.download("Download"))).toBe(text);

  const seeded = (seed) => `\ufeff${JSON.stringify({ ...SEEDED, seed }, null, 1).replaceAll("\n", "\r\n")}`;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), lab.button("Open file").click()]);
  await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(seeded(1)) });
  await lab.matches(reference(seeded(1)));
  await transfer(page, "drop", seeded(2), "b.json");
  await lab.matches(reference(seeded(2)));
  await transfer(page, "paste", `\`\`\`json\n${seeded(3).slice(1)}\n\`\`\``);
  await lab.matches(reference(seeded(3)));
});

test("bad input says why, stays in the box as text, and leaves the run alone", async ({ lab, page }) => {
  await lab.call("play");
  for (const [text, message] of [
    ['{\n  "experiment": "015",\n  "seed": 3 4\n}', "line 3, column 13"],
    ['{"experiment": "015", "<img src=x onerror=alert(1)>": 1}', '"<img src=x onerror=alert(1)>" is not a known key'],
    ["x = 1, y = 1, rule = <b>B3</b>\no!", '"<b>B3</b>" is not a Life rule'],
  ]) {
    await lab.box.fill(text);
    await lab.button("Import").click();
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("alert").locator("*")).toHaveCount(0);
    await expect(lab.box).toHaveValue(text);
    await expect(lab.activity).toHaveText(/Playing/);
  }
  await lab.button("Show the current configuration").click();
  await expect(lab.box).toHaveValue(reference({ experiment: "015" }).configuration());
});

test("a file for the other experiment opens that experiment, and Undo comes back", async ({ lab, page, site }) => {
  await lab.call("step", 9);
  await lab.box.fill('{"experiment": 27, "seed": 5}');
  await lab.button("Import").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("027 Wandering Memory");
  await expect(page).toHaveURL(`${site.url}experiments/027/`);
  await lab.shows(reference({ experiment: 27, seed: 5 }));
  await lab.button("Undo").click();
  await expect(page).toHaveTitle("015 Rewind Life · Pastlife");
  await lab.matches(reference({ experiment: 15 }, 9));
});

test("after an edit it says that the configuration is not enough, and a snapshot continues exactly", async ({
  lab,
  page,
}) => {
  await lab.call("step", 20);
  await expect(page.locator(".caveat")).toHaveCount(0);
  await lab.canvas.press("Enter");
  await expect(page.locator(".caveat")).toContainText("no longer reproduces the board");
  const expected = reference({ experiment: "015" }, 20);
  expected.paint("alive", [[80, 80]]);
  for (const name of ["Save a snapshot instead", "Download snapshot"])
    expect(String(await lab.download(name))).toBe(expected.snapshot());
  await lab.button("Copy snapshot").click();
  await expect.poll(() => lab.clipboard()).toBe(expected.snapshot());

  await lab.button("Reset").click();
  await lab.box.fill(expected.snapshot());
  await lab.button("Import").click();
  await expect(lab.clock).toContainText("Step 20");
  await lab.call("step", 50);
  expected.step(50);
  await lab.matches(expected);
});

test("a large snapshot goes to a file and comes back, never through the box", async ({ lab, page }) => {
  const large = { experiment: "015", field: { width: 512, height: 512 } };
  await lab.load(large);
  await lab.call("step", 40);
  const snapshot = String(await lab.download("Copy snapshot"));
  await lab.call("reset");
  await page.evaluate((text) => navigator.clipboard.writeText(text), snapshot);
  await lab.box.press("ControlOrMeta+v");
  await lab.matches(reference(large, 40));
  await expect(lab.box).toHaveValue(reference(large).configuration());
});

test("a pattern brings its rule, enlarges the field, says so, and goes out as RLE", async ({ lab, page }) => {
  await transfer(page, "drop", "#C <script>\r\nx = 3, y = 1, rule = b36/s23\r\n2o198bo!", "wide.rle");
  await expect(toast(page)).toHaveText(
    "wide.rle: Opened a 201 × 1 pattern: the Life rule is now B36/S23 and the field was enlarged to 320 × 160 to hold it.",
  );
  const rle =
    "#CXRLE Pos=-101,-1\n#C Pastlife 015 rules: B36/S23/R5678/F0/D12\nx = 201, y = 1, rule = B36/S23:T320,160\n2o198bo!\n";
  expect(String(await lab.download("Download RLE"))).toBe(rle);
  await lab.button("Copy RLE").click();
  await expect.poll(() => lab.clipboard()).toBe(rle);
  await transfer(page, "paste", "!Blinker\nOOO\n");
  await expect.poll(async () => (await lab.call("stats")).alive).toBe(3);
  await expect(toast(page)).toContainText("the Life rule is now B3/S23");
});

test("links open a configuration, or a painted run with its past, in a new tab and in an open one", async ({
  lab,
  page,
  context,
  site,
}) => {
  await lab.load(SEEDED);
  await expect(lab.box).toHaveValue(/"seed": 77/);
  await lab.call("step", 10);
  await lab.canvas.press("Enter");
  await lab.call("step", 15);
  const copied = async (name) => {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await lab.button(name).click();
    await expect.poll(() => lab.clipboard()).toContain(`${site.url}experiments/015/#life=`);
    return lab.clipboard();
  };
  const [link, toStep] = [await copied("Link to the configuration"), await copied("Copy link")];
  expect(link.length - site.url.length).toBeLessThan(300);

  const other = new Lab(await context.newPage(), site);
  await other.page.goto(link);
  await other.matches(reference(SEEDED));
  await other.page.goto(toStep);
  await other.matches(reference(await lab.call("snapshot")));
  await other.call("seek", 9);
  await other.matches(reference(SEEDED, 9));

  await other.page.goto(link.slice(0, -9));
  await expect(toast(other.page)).toContainText("This link is cut short");
  await other.matches(reference(SEEDED, 9));
});

test("a file that is saved during play is named for the Step that it holds", async ({ lab, page }) => {
  await lab.open("015");
  await lab.tab("Share & reproduce");
  await page.getByRole("slider", { name: "Speed" }).fill("11");
  await lab.call("play");
  const [download] = await Promise.all([page.waitForEvent("download"), lab.button("Download snapshot").click()]);
  const { state } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(download.suggestedFilename()).toBe(`pastlife-015-step-${state.generation}.json`);
});

test("text that is typed while an import is under way stays in the box", async ({ lab }) => {
  await lab.open("015");
  await lab.tab("Share & reproduce");
  await lab.box.fill('{"experiment": "015", "seed": 8}');
  await lab.box.evaluate((box) => {
    box.nextElementSibling.querySelector(".primary").click();
    box.value = "3o!";
    box.dispatchEvent(new Event("input"));
  });
  await lab.matches(reference({ experiment: "015", seed: 8 }));
  await expect(lab.box).toHaveValue("3o!");
});

test("the link comes first, then the configuration, pictures, files and embeds", async ({ page }) => {
  const headings = page.getByRole("tabpanel").getByRole("heading");
  await expect(headings).toHaveText(["Link", "Configuration", "Pictures", "Files", "Embed"]);
});

test("a link and its message go away once the board shows something else", async ({ lab, page }) => {
  const [link, message] = [page.getByRole("textbox", { name: "Link to Step" }), page.getByText("Copied the link.")];
  for (const change of [() => lab.call("step"), () => lab.button("Zoom in").click(), () => lab.load(SEEDED)]) {
    await lab.button("Copy link").click();
    await expect(message).toBeVisible();
    await expect(link).toHaveValue(await lab.clipboard());
    await change();
    await expect(link).toBeHidden();
    await expect(message).toBeHidden();
  }
});

test("a link can be selected where the browser refuses to copy it", async ({ lab, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("Denied", "NotAllowedError"));
  });
  await lab.button("Copy link").click();
  await expect(page.getByRole("alert")).toContainText("did not allow copying");
  await expect(page.getByRole("textbox", { name: "Link to Step 0" })).toHaveValue(/#life=/);
});

test("copying works in a browser that has no ClipboardItem", async ({ lab, page }) => {
  await page.evaluate(() => delete window.ClipboardItem);
  await lab.button("Copy RLE").click();
  await expect.poll(() => lab.clipboard()).toBe(reference({ experiment: "015" }).pattern());
});

test("the reason that an import was refused goes away when the text is changed", async ({ lab, page }) => {
  await lab.box.fill("{");
  await lab.button("Import").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await lab.box.fill("{}");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a double click on Import opens the snapshot, and not then its configuration", async ({ lab, page }) => {
  const board = reference({ experiment: "015", field: { width: 20, height: 20 } }, 30);
  await lab.box.fill(board.snapshot());
  await lab.button("Import").click();
  await expect(lab.box).toHaveValue(board.configuration());
  await lab.button("Import").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await lab.call("snapshot")).toBe(board.snapshot());
  await lab.call("undo");
  await lab.matches(reference({ experiment: "015" }));
});

test("a snapshot from before an edit holds that edit, and says so", async ({ lab, page }) => {
  await lab.call("step", 5);
  await lab.canvas.press("Enter");
  const painted = await lab.call("snapshot");
  await expect(page.locator(".ahead")).toBeHidden();
  await lab.call("seek", 4);
  await expect(page.locator(".ahead")).toHaveText("A snapshot also holds the edit that you made at later Steps.");
  expect(reference(String(await lab.download("Download snapshot")), 1).snapshot()).toBe(painted);
});

test("what is pasted after the configuration opens, and so does text that comes with a picture", async ({
  lab,
  page,
}) => {
  await lab.box.fill(`${await lab.box.inputValue()}bo$2bo$3o!`);
  await lab.button("Import").click();
  await lab.matches(reference("bo$2bo$3o!"));

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["\x89PNG\0"], "image.png", { type: "image/png" }));
    clipboardData.setData("text/plain", "3o!");
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  });
  await lab.matches(reference("3o!"));
});

test("a link has what was still floating", async ({ lab, page }) => {
  const expected = reference({ experiment: "015", start: { id: "empty" } });
  await lab.call("import", expected.configuration());
  await lab.button("Select").click();
  await transfer(page, "paste", "2o$2o!");
  await expect(lab.button("Place")).toBeVisible();
  await lab.button("Copy link").click();
  await expect.poll(() => lab.clipboard()).toContain("#life=");
  expected.paste("2o$2o!");
  expect(reference(await lab.clipboard()).snapshot()).toBe(expected.snapshot());
  await expect(page.getByRole("textbox", { name: "Link to Step 0" })).toBeVisible();
  await lab.matches(expected);
});

test("the Rules tab takes a rule string, and copies it", async ({ lab, page }) => {
  await lab.tab("Rules");
  await page.getByRole("textbox", { name: "Life rule" }).fill("B36/S23/R68/F");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Rule string" })).toHaveValue("B36/S23/R68/F/D12");
  await lab.button("Copy the rule string").click();
  await expect.poll(() => lab.clipboard()).toBe("B36/S23/R68/F/D12");
});
