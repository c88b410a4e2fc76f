import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { SETTINGS_FOLDER, settingFile } from '../model/inventions/built.ts';
import type { Inventions, Purpose } from '../model/inventions/setting.ts';
import { packageFile } from '../package-files.ts';

// Reads the folders that docs/settings.md describes. It runs before the other assets, whose fields list the settings.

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

rmSync(SETTINGS_FOLDER, { recursive: true, force: true });
for (const setting of readdirSync(packageFile('src', 'inventions'))) {
  const folder = packageFile('src', 'inventions', setting);
  const read = (...path: string[]) => parse(readFileSync(join(folder, ...path), 'utf8'));
  const { 'tech-levels': techLevels, ...rest } = read('setting.yaml');
  const themes = readdirSync(join(folder, 'purposes')).sort();
  const inventions: Inventions = {
    ...rest,
    techLevels,
    casings: read('casings.yaml'),
    questions: read('experiments.yaml'),
    purposes: themes.flatMap((file) => purposesOf(read('purposes', file))),
  };
  mkdirSync(join(SETTINGS_FOLDER, setting), { recursive: true });
  writeFileSync(settingFile(setting, 'inventions'), JSON.stringify(inventions));
  writeFileSync(settingFile(setting, 'voice'), JSON.stringify(read('voice.yaml')));
}
