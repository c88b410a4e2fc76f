import { parentPort } from 'node:worker_threads';
import type { Blueprint } from '../model/artifact.ts';
import { Refusal } from '../refusal.ts';
import { doubtsAmong } from '../rules/gurps/spelling.ts';
import { Doubt } from './artifact/reading.ts';
import { decodeText } from './text.ts';

const withDoubts = (blueprint: Blueprint): Blueprint => ({
  ...blueprint,
  doubts: 'only-skills' in blueprint.definition ? doubtsAmong(blueprint.definition['only-skills']) : undefined,
});

const JOBS = {
  readCharacter: async (bytes: Uint8Array) => (await import('./character/index.ts')).readCharacterSheet(bytes),
  async readArtifacts({ bytes, filename, answers }: { bytes: Uint8Array; filename?: string; answers?: string[] }) {
    const { readArtifactFile } = await import('./artifact-file.ts');
    try {
      return readArtifactFile(decodeText(bytes), filename, answers).map(withDoubts);
    } catch (error) {
      if (error instanceof Doubt) return { prompt: error.message, choices: error.choices };
      throw error;
    }
  },
  writeArtifact: async (blueprint: Blueprint) => (await import('./artifact-file.ts')).writeArtifactEntry(blueprint),
};

export type Jobs = typeof JOBS;

parentPort?.on('message', async ({ job, input }: { job: keyof Jobs; input: never }) => {
  try {
    parentPort?.postMessage({ result: await JOBS[job](input) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort?.postMessage({ refusal: error.message });
  }
});
