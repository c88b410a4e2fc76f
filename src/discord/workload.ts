import { setImmediate as letNetworkRun } from 'node:timers/promises';

// All times are in milliseconds, by `performance.now()`.
const DEADLINE = 3000;
const MARGIN = 300;
/** However slow replies have been, anything younger is tried, so that Curio finds out when they are quick again. */
const ALWAYS_TRIED = 1000;
const SLICE = 10;

/** Puts interactions in one line, and judges which of them can still be answered in time. */
export function createWorkload(together: (runOne: () => boolean) => void) {
  const line: (() => void)[] = [];
  let serving = false;
  let replyTime = 0;

  /** Short slices let replies leave and arrivals be timed, where one long run would make every answer late. */
  async function serve(): Promise<void> {
    serving = true;
    while (line.length > 0) {
      const until = performance.now() + SLICE;
      const runOne = () => {
        line.shift()?.();
        return line.length > 0 && performance.now() < until;
      };
      if (line.length > 1) together(runOne);
      else runOne();
      await letNetworkRun();
    }
    serving = false;
  }

  return {
    /** What the jobs of one slice do before they first wait shares one commit. */
    inTurn: (job: () => Promise<void>) =>
      new Promise<void>((resolve) => {
        line.push(() => resolve(job()));
        if (!serving) void serve();
      }),
    isTooLate: (madeAt: number): boolean =>
      performance.now() - madeAt > Math.max(ALWAYS_TRIED, DEADLINE - MARGIN - 2 * replyTime),
    replyTook(milliseconds: number): void {
      replyTime += (Math.min(milliseconds, DEADLINE) - replyTime) / 8;
    },
  };
}
