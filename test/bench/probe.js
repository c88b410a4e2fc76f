import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

// Loaded into each measured process, so that the benchmark can ask it about itself.

const stalls = monitorEventLoopDelay({ resolution: 2 });

function answer(question) {
  const { user, system } = process.cpuUsage();
  process.send({
    mib: process.memoryUsage.rss() / 2 ** 20,
    peakMib: process.resourceUsage().maxRSS / 1024,
    cpuMs: (user + system) / 1000,
    stallMs: stalls.max / 1e6,
  });
  if (question !== 'watch stalls') return;
  stalls.reset();
  stalls.enable();
}

if (isMainThread) process.on('message', answer);
