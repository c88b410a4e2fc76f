import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package-files.ts';
import { Refusal } from '../refusal.ts';
import type { Jobs } from './worker.ts';

const HEAP_MIB = 256;
const PATIENCE = 30_000;
const IDLE_LIFE = 2000;
const STOPPED = -1;

/** Starting a worker takes ten times as long as reading a small file, so one waits a moment for the next job. */
let spare: { worker: Worker; retirement: NodeJS.Timeout } | undefined;

/** Never one that has died while it waited, since that would not answer. */
function takeSpare(): Worker | undefined {
  const { worker, retirement } = spare ?? {};
  clearTimeout(retirement);
  spare = undefined;
  return worker?.threadId === STOPPED ? undefined : worker;
}

const startWorker = () =>
  new Worker(packageFile('dist', 'src', 'files', 'worker.js'), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
  });

function keepAsSpare(worker: Worker): void {
  void takeSpare()?.terminate();
  worker.unref();
  spare = { worker, retirement: setTimeout(() => takeSpare()?.terminate(), IDLE_LIFE).unref() };
}

async function inWorker(job: keyof Jobs, input: unknown): Promise<unknown> {
  const worker = takeSpare() ?? startWorker();
  worker.ref();
  try {
    worker.postMessage({ job, input });
    const [{ result, refusal }] = await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE) });
    keepAsSpare(worker);
    if (refusal) throw new Refusal(refusal);
    return result;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    void worker.terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY' && code !== 'ABORT_ERR') throw error;
    throw new Refusal(
      'That file takes too much time or memory to work through. Check that it is the right one, or split it.',
    );
  }
}

/** Reads or writes a file in a thread of its own, where it can hold up no table and its memory is capped. */
export const inBackground = <Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) =>
  inWorker(job, input) as ReturnType<Jobs[Job]>;
