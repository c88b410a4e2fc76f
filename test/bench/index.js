import { cpus, totalmem } from 'node:os';
import { compare } from './compare.js';
import { fullest } from './fullest.js';
import { growth } from './growth.js';
import { mystery } from './mystery.js';
import { pace } from './pace.js';
import { stalls } from './stalls.js';
import { strain } from './strain.js';
import { width } from './width.js';

const PARTS = { pace, compare, strain, growth, width, stalls, fullest, mystery };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((part) => part in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`,
);
for (const part of wanted) {
  await PARTS[part]();
  console.error(`${Math.round(process.uptime())} s so far`);
}
