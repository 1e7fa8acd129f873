// The outcome's sentence. For a board that repeats, Identify may have a better one, which is fetched in the background.
import type { Driver } from "../element/driver.js";
import { withTools } from "../engine/hosts.js";
import type { Stage } from "./parts.js";

/** For each board, the outcome that was last asked about, and the better sentence for it if one has come. */
const explained = new WeakMap<Driver, { subject: string; sentence?: string | undefined }>();

export function outcomeSentence({ driver, guest }: Stage): string | undefined {
  const { outcome, revision } = driver.status;
  // A host's page is not made to download the tools for this.
  if (outcome?.kind !== "cycle" || guest) return outcome?.sentence;
  const subject = `${revision} ${outcome.sentence}`;
  const known = explained.get(driver);
  if (known?.subject === subject) return known.sentence ?? outcome.sentence;

  const asked: { subject: string; sentence?: string | undefined } = { subject };
  explained.set(driver, asked);
  const explain = async () => {
    const snapshot = await driver.ask((session) => session.snapshot());
    asked.sentence = await withTools((host) => host.explainCycle(snapshot, outcome.period ?? 1, outcome.since));
    driver.redraw();
  };
  // If that fails, the plain sentence is still true.
  explain().catch(() => {});
  return outcome.sentence;
}
