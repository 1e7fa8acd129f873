// Runs a long job on background workers. The engine decides its batches and what comes of them.
import type { StudyRequest } from "../generated/pastlife-tools.js";
import { tools } from "./hosts.js";

export interface StudyProgress<Report> {
  done: number;
  total: number;
  /** The results so far. */
  report: Report;
}

const MAX_WORKERS = 6;

/** Resolves when the job is done, and rejects if it is refused. The caller aborts `signal` to end its workers. */
export async function runStudy<Report>(
  request: StudyRequest,
  signal: AbortSignal,
  onProgress: (progress: StudyProgress<Report>) => void,
): Promise<void> {
  const start = async () => {
    const worker = await tools(signal);
    return { worker, study: await worker.watch(worker.host.study(request)) };
  };
  // The keeper only hands out batches and takes in their parts, so that no other worker waits for it.
  const keeper = await start();
  const report = async () => {
    const [[done, total], report] = await keeper.worker.watch(
      Promise.all([keeper.study.progress(), keeper.study.report()]),
    );
    onProgress({ done, total, report: report as Report });
  };
  const work = async () => {
    const { worker, study } = await start();
    const nextBatch = () => keeper.worker.watch(keeper.study.nextBatch());
    for (let batch = await nextBatch(); batch; batch = await nextBatch()) {
      const part = await worker.watch(study.run(...batch));
      await keeper.worker.watch(keeper.study.finish(...batch, part));
      await report();
    }
  };
  await report();
  // One core is left for the board.
  const workers = Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1));
  await Promise.all(Array.from({ length: workers }, work));
}
