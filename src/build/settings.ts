import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Inventions, Purpose } from '../model/inventions/setting.ts';

/** A file of purposes. Its `skills` fit every one of them, after their own. */
interface Theme {
  skills: string[];
  purposes: (Omit<Purpose, 'answers'> & { yes: string; no: string })[];
}

function answersOf(purposeId: string, yes: string[], no: string[]): Purpose['answers'] {
  const both = yes.find((id) => no.includes(id));
  if (both) throw new Error(`${purposeId} answers both yes and no to ${both}.`);
  return Object.fromEntries([...yes, ...no].map((id) => [id, yes.includes(id)]));
}

const purposesOf = ({ skills, purposes }: Theme): Purpose[] =>
  purposes.map(({ yes, no, ...purpose }) => ({
    ...purpose,
    answers: answersOf(purpose.id, yes.split(' '), no.split(' ')),
    skills: [...new Set([...purpose.skills, ...skills])],
  }));

/** Reads a folder laid out as docs/settings.md describes. */
export function readSetting(folder: string): Inventions {
  const read = (...path: string[]) => parse(readFileSync(join(folder, ...path), 'utf8'));
  const { 'tech-levels': techLevels, ...rest } = read('setting.yaml');
  const themes = readdirSync(join(folder, 'purposes')).sort();
  return {
    ...rest,
    techLevels,
    casings: read('casings.yaml'),
    questions: read('experiments.yaml'),
    purposes: themes.flatMap((file) => purposesOf(read('purposes', file))),
  };
}
