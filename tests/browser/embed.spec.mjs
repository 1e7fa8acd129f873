// The element as a guest, on a page from a second origin.
import { expect, Lab, reference } from "../support/fixtures.mjs";
import { test } from "../support/guest.mjs";

const SPACER = '<div style="height: 3000px"></div>';
const wasmRequests = (cdn) => cdn.requests.filter((path) => path.endsWith(".wasm")).length;

/** Waits until the element's generation stands still. */
async function rests(lab) {
  await expect(async () => {
    const before = await lab.generation();
    await lab.page.waitForTimeout(400);
    expect(await lab.generation()).toBe(before);
  }).toPass({ timeout: 10_000 });
}

test("one script tag gives a working experiment, with methods, events and a link to the full page", async ({
  lab,
  page,
  visit,
  context,
}) => {
  await visit(`<past-life experiment="027"></past-life><script>
    window.seen = [];
    for (const type of ["ready", "step"]) document.querySelector("past-life").addEventListener(type, (event) => seen.push(event.detail?.generation ?? type));
  </script>`);
  await lab.drawn();
  await lab.button("Step").click();
  await expect(lab.clock).toContainText("Step 1");
  await lab.call("step");
  await lab.shows(reference({ experiment: "027" }, 2));
  await lab.call("reset");
  expect(await page.evaluate(() => seen)).toEqual(["ready", 1, 2, 0]);
  await expect(lab.call("step", -1)).rejects.toThrow("must be a whole number");
  expect(page.workers().length).toBe(1);

  await lab.load({ experiment: "015", seed: 3 });
  const link = page.getByRole("link", { name: "Open in Pastlife" });
  await expect(link).toHaveAttribute("href", /experiments\/015\/#life=/);
  const full = new Lab(await context.newPage());
  await full.page.goto(await link.getAttribute("href"));
  await full.matches(reference({ experiment: "015", seed: 3 }));
});

test("attributes choose the configuration and how much shows", async ({ lab, page, visit }) => {
  await visit('<past-life src="027-snapshot.json" controls="none" style="width: 400px"></past-life>');
  await lab.drawn();
  expect(await lab.generation()).toBe(30);
  await expect(page.getByRole("button")).toHaveCount(0);
  await lab.element.evaluate((element) => {
    element.setAttribute("config", '{"experiment": "015", "seed": 2}');
    element.setAttribute("controls", "full");
  });
  await lab.shows(reference({ experiment: "015", seed: 2 }));
  const stepped = await lab.element.evaluate(async (element) => {
    element.config = '{"experiment": "027"}';
    await element.step(5);
    return element.snapshot();
  });
  expect(stepped === reference({ experiment: "027" }, 5).snapshot()).toBe(true);
  await lab.tab("Start");
  await expect
    .poll(() =>
      page
        .locator(".tile img")
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
});

test.describe(() => {
  test.use({ tolerated: /404/ });

  test("a bad source shows its error and fires an event", async ({ page, visit }) => {
    await visit(`<past-life config='{"experiment": 15, "seed": -1}'></past-life><past-life src="gone.json"></past-life><script>
      window.errors = [];
      for (const element of document.querySelectorAll("past-life")) element.addEventListener("error", ({ message }) => errors.push(message));
    </script>`);
    await expect(page.getByRole("alert")).toHaveText([/^seed must be/, "gone.json could not be loaded (status 404)."]);
    expect((await page.evaluate(() => errors)).length).toBe(2);
  });
});

test("it loads when it nears the viewport, and rests off screen and in a hidden tab", async ({
  lab,
  page,
  visit,
  cdn,
}) => {
  await visit(`${SPACER}<past-life experiment="015" autoplay></past-life>`);
  await page.waitForFunction(() => customElements.get("past-life"));
  await page.waitForTimeout(300);
  expect(wasmRequests(cdn)).toBe(0);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  for (const [show, conceal] of [
    [() => lab.element.scrollIntoViewIfNeeded(), () => page.evaluate(() => scrollTo(0, 0))],
    [() => lab.element.scrollIntoViewIfNeeded(), () => hide(true)],
    [() => hide(false), () => lab.call("pause")],
  ]) {
    const from = await lab.generation();
    await show();
    await expect.poll(() => lab.generation()).toBeGreaterThan(from + 3);
    await conceal();
    await rests(lab);
  }
});

test("it takes keys only while focused, leaves the wheel and a finger to the page, and leaves no trace", async ({
  lab,
  page,
  visit,
}) => {
  await visit(`<past-life experiment="015" controls="full"></past-life>${SPACER}`);
  await lab.drawn();
  const url = page.url();
  await page.keyboard.press("s");
  await lab.canvas.press("s");
  await lab.canvas.press("Enter");
  await expect(lab.button("Undo")).toHaveAttribute("aria-disabled", "false");
  expect(await lab.generation()).toBe(1);

  await lab.button("Zoom in").click();
  await expect(lab.button("Fit")).toHaveAttribute("aria-disabled", "false");
  await expect(lab.canvas).toHaveCSS("touch-action", "auto");
  await lab.canvas.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.waitForTimeout(600);
  const traces = await page.evaluate(async () => [
    (await indexedDB.databases()).length,
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    history.state,
  ]);
  expect([page.url(), traces]).toEqual([url, [0, 0, 0, "", null]]);
});

test("styles leak neither way, apart from the theme", async ({ lab, page, visit }) => {
  await visit(`<style>* { color: red; font: italic 40px serif; letter-spacing: 9px; text-transform: uppercase } past-life { --past-life-accent: rgb(1, 2, 3) }</style>
    <past-life experiment="015"></past-life><button class="primary">Mine</button>`);
  await lab.drawn();
  for (const [property, value] of Object.entries({
    color: "rgb(228, 233, 241)",
    "font-size": "13px",
    "font-style": "normal",
    "letter-spacing": "normal",
    "text-transform": "none",
  })) {
    await expect(lab.clock).toHaveCSS(property, value);
  }
  await expect(lab.button("Play")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(page.getByText("Mine")).toHaveCSS("border-radius", "0px");
});

test("under reduced motion nothing plays by itself", async ({ lab, page, visit, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const go of [() => visit('<past-life experiment="015" autoplay></past-life>'), () => page.goto(site.url)]) {
    await go();
    await lab.drawn();
    expect(await lab.element.evaluate((element) => element.playing)).toBe(false);
  }
});

test.describe(() => {
  test.use({ tolerated: /worker.*Content Security Policy/s });

  test("it runs on the page's thread under a strict policy that forbids workers", async ({ lab, page, visit, cdn }) => {
    const policy = `default-src 'none'; script-src ${cdn.url} 'wasm-unsafe-eval'; connect-src ${cdn.url}; img-src ${cdn.url}; worker-src 'none'`;
    await visit('<past-life experiment="015" controls="full"></past-life>', {
      headers: { "content-security-policy": policy },
    });
    await lab.drawn();
    await lab.call("step", 9);
    await lab.shows(reference({ experiment: "015" }, 9));
    await expect(page.locator(".legend .swatch").nth(1)).toHaveCSS("background-color", "rgb(182, 242, 92)");
    await lab.tab("Share & reproduce");
    expect(String(await lab.download("Save PNG")).slice(1, 4)).toBe("PNG");
    expect(page.workers()).toEqual([]);
  });
});

test("twenty share one engine and one worker", async ({ page, visit, cdn }) => {
  await visit(
    '<past-life experiment="015" autoplay></past-life><past-life experiment="027" autoplay></past-life>'.repeat(10),
  );
  for (const element of await page.locator("past-life").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect.poll(() => element.evaluate(({ generation }) => generation)).toBeGreaterThan(1);
  }
  expect([wasmRequests(cdn), page.workers().length]).toEqual([1, 1]);
});

test("moving one keeps its board, and memory levels off as they come and go", async ({ lab, page, visit, cdn }) => {
  await visit('<past-life experiment="027" autoplay></past-life><section></section>');
  await expect.poll(() => lab.generation()).toBeGreaterThan(8);
  const before = await lab.element.evaluate(
    (element) => document.querySelector("section").appendChild(element).generation,
  );
  await page.waitForTimeout(100);
  expect(await lab.generation()).toBeGreaterThanOrEqual(before);
  await expect.poll(() => lab.generation()).toBeGreaterThan(before + 3);

  const session = await page.context().newCDPSession(page);
  const churn = async () => {
    await page.evaluate(async () => {
      for (let round = 0; round < 40; round++) {
        const element = Object.assign(document.createElement("past-life"), {
          experiment: "027",
          controls: round % 2 ? "full" : "transport",
        });
        await document.body.appendChild(element).step(2);
        element.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 200));
    });
    await session.send("HeapProfiler.collectGarbage");
    const script = new URL(
      cdn.requests.find((path) => path.includes("pastlife-worker-")),
      cdn.url,
    ).href;
    const bytes = await page.workers()[0].evaluate(async (url) => (await import(url)).host.memoryBytes(), script);
    return { bytes, nodes: (await session.send("Memory.getDOMCounters")).nodes };
  };
  const [early, late] = [await churn(), await churn()];
  // Forty boards that stayed would be over 40 MB and 20,000 nodes.
  expect(late.bytes - early.bytes).toBeLessThan(8 << 20);
  expect(late.nodes - early.nodes).toBeLessThan(3000);
});

test("the directory's previews play and pause, and its compositions open", async ({ lab, page, site }) => {
  await page.goto(site.url);
  await expect.poll(() => lab.generation()).toBeGreaterThan(402);
  await lab.button("Pause preview").first().click();
  await rests(lab);
  await page.getByRole("link", { name: "Convoys" }).click();
  await expect(page).toHaveTitle(/027/);
  await lab.matches(reference({ experiment: "027", start: { id: "convoys" } }));
});

test("a method resolves while later calls keep coming", async ({ lab, visit }) => {
  await visit('<past-life experiment="015"></past-life>');
  await lab.drawn();
  const callsMeanwhile = await lab.element.evaluate(async (element) => {
    let [calls, stepped] = [0, false];
    element.step(5).then(() => (stepped = true));
    // Each of these is sent before the frame that shows the last one has come.
    for (; !stepped && calls < 500; calls++) {
      element.pause();
      await element.stats();
    }
    return calls;
  });
  expect(callsMeanwhile).toBeLessThan(500);
  expect(await lab.generation()).toBe(5);
});

test("calls keep their order, and find the latest source, while the element is still opening", async ({
  page,
  visit,
}) => {
  await visit("");
  const outcomes = await page.evaluate(async () => {
    await customElements.whenDefined("past-life");
    const outcomes = [];
    for (const rendered of [false, true]) {
      const element = document.body.appendChild(document.createElement("past-life"));
      if (rendered) await element.updateComplete;
      const played = element.play();
      element.config = '{"experiment": "027"}';
      await Promise.all([played, element.pause()]);
      outcomes.push([JSON.parse(await element.configuration()).experiment, element.playing]);
    }
    return outcomes;
  });
  expect(outcomes).toEqual([
    ["027", false],
    ["027", false],
  ]);
});

test("a removed element opens no board for a late call", async ({ lab, visit }) => {
  await visit('<past-life experiment="015"></past-life>');
  await lab.drawn();
  const late = lab.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 30));
    await element.pause();
  });
  await expect(late).rejects.toThrow("removed from the page");
});

test("a method waits for a picture that is held back so as not to flash", async ({ lab, visit }) => {
  await visit(
    `<past-life config='{"experiment": 15, "start": {"id": "empty"}, "rules": {"life": "B0/S", "reverse": []}}'></past-life>`,
  );
  await lab.drawn();
  const lit = await lab.element.evaluate(async (element) => {
    const lit = [];
    for (let step = 0; step < 3; step++) {
      await element.step();
      const canvas = element.shadowRoot.querySelector("canvas");
      lit.push(canvas.getContext("2d").getImageData(50, 50, 1, 1).data[1] > 200);
    }
    return lit;
  });
  expect(lit).toEqual([true, false, true]);
});
