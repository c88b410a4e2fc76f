import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

// Loaded into each measured process, so that the benchmark can ask it about itself.

const stalls = monitorEventLoopDelay({ resolution: 2 });

let peakMib = 0;
let sampler;
const mib = () => process.memoryUsage.rss() / 2 ** 20;
function sample() {
  peakMib = Math.max(peakMib, mib());
}

function answer(question) {
  const { user, system } = process.cpuUsage();
  process.send({
    mib: mib(),
    peakMib,
    cpuMs: (user + system) / 1000,
    stallMs: stalls.max / 1e6,
  });
  if (question !== 'watch stalls') return;
  stalls.reset();
  stalls.enable();
  peakMib = mib();
  clearInterval(sampler);
  sampler = setInterval(sample, 20).unref();
}

if (isMainThread) process.on('message', answer);
