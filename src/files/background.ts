import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package-files.ts';
import { Refusal } from '../refusal.ts';
import type { Jobs } from './worker.ts';

const HEAP_MIB = 256;
const PATIENCE = 30_000;

async function inWorker(job: keyof Jobs, input: unknown): Promise<unknown> {
  const worker = new Worker(packageFile('dist', 'src', 'files', 'worker.js'), {
    workerData: { job, input },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
  });
  try {
    const [{ result, refusal }] = await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE) });
    if (refusal) throw new Refusal(refusal);
    return result;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && code !== 'ABORT_ERR') throw error;
    throw new Refusal(
      'That file takes too much time or memory to work through. Check that it is the right one, or split it.',
    );
  } finally {
    void worker.terminate();
  }
}

/** Reads or writes a file in a thread of its own, where it can hold up no table and its memory is capped. */
export const inBackground = <Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) =>
  inWorker(job, input) as ReturnType<Jobs[Job]>;
