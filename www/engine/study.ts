// Runs a long job on background workers. The engine decides its batches and what comes of them.
import type { StudyRequest } from "../generated/pastlife-tools.js";
import { type Tools, withTools } from "./hosts.js";

export interface StudyProgress<Report> {
  done: number;
  total: number;
  /** The results so far. */
  report: Report;
}

const MAX_WORKERS = 6;

/** Resolves when the job is done, and rejects if it is refused. Aborting `signal` ends it sooner. */
export function runStudy<Report>(
  request: StudyRequest,
  signal: AbortSignal,
  onProgress: (progress: StudyProgress<Report>) => void,
): Promise<void> {
  // The keeper only hands out batches and takes in their parts, so that no other worker waits for it.
  return withTools(async (tools, ended) => {
    const keeper = await tools.study(request);
    const report = async () => {
      const [[done, total], report] = await Promise.all([keeper.progress(), keeper.report()]);
      if (!ended.aborted) onProgress({ done, total, report: report as Report });
    };
    const work = async (tools: Tools) => {
      const study = await tools.study(request);
      for (let batch = await keeper.nextBatch(); batch; batch = await keeper.nextBatch()) {
        await keeper.finish(...batch, await study.run(...batch));
        await report();
      }
    };
    await report();
    // One core is left for the board.
    const workers = Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1));
    await Promise.all(Array.from({ length: workers }, () => withTools(work, ended)));
  }, signal);
}
