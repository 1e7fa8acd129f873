// Takes the machine's speed out of a page, so that the same actions always have the same result.
import { readdirSync } from "node:fs";
import { seeded } from "./random.mjs";

/** Runs in the page, before its scripts. */
function steadyPage() {
  window.liveWorkers = new Set();
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      liveWorkers.add(this);
    }
    terminate() {
      liveWorkers.delete(this);
      super.terminate();
    }
  };
  // The system's clipboard takes its own time, and tests that run side by side share it.
  navigator.clipboard.write = async ([item]) => void (await item.getType("text/plain"));
  // My boards are in order of time, and two must not tie.
  let time = Date.now();
  Date.now = () => time++;
}

/** Runs in the page. Whether the engine has answered everything, the page shows that, and nothing else is at work. */
async function isAtRest(element) {
  const { driver, shadowRoot } = element;
  let hasChanged = false;
  const observer = new MutationObserver(() => {
    hasChanged = true;
  });
  observer.observe(shadowRoot, { childList: true, subtree: true });
  await driver.ask((board) => board.generation());
  await element.store.rows();
  await new Promise(requestAnimationFrame);
  await element.updateComplete;
  observer.disconnect();
  const isLoading = [...shadowRoot.querySelectorAll(".loading")].some((part) => part.checkVisibility());
  return driver.settled && !driver.status.journey && !hasChanged && !isLoading && liveWorkers.size === 1;
}

/** Opens an experiment's page. Its engine's clock stands still, apart from what `pass` and `rest` add to it. */
export async function openSteady(lab, experiment, seed) {
  const { page, site } = lab;
  await page.addInitScript(`Math.random = ((next) => () => next(2 ** 32) / 2 ** 32)((${seeded})(${seed}))`);
  await page.addInitScript(steadyPage);
  await lab.open(experiment);

  // With all the code there, no action waits for the network.
  const scripts = readdirSync("dist").filter((name) => name.startsWith("pastlife-shared-"));
  await page.evaluate(
    (urls) => Promise.all(urls.map((url) => import(url))).then(() => {}),
    scripts.map((name) => site.url + name),
  );
  await lab.configuration();

  const [engine] = page.workers();
  await engine.evaluate(() => {
    self.time = 1e6;
    performance.now = () => self.time;
  });
  const pass = (milliseconds) => engine.evaluate((milliseconds) => (self.time += milliseconds), milliseconds);
  return {
    pass,
    /** For a page that has been paused. Time passes, so that pictures and saves that were held back come. */
    async rest() {
      for (let quietRounds = 0; quietRounds < 2; ) {
        await pass(1000);
        quietRounds = (await lab.element.evaluate(isAtRest)) ? quietRounds + 1 : 0;
      }
    },
  };
}
