import { readFileSync } from 'node:fs';
import type { Inventions } from '../model/inventions.ts';
import { packageFile } from '../package-files.ts';

export const INVENTIONS_FILE = packageFile('dist', 'inventions.json');

let loaded: Inventions | undefined;

/** The build gathers the casings and purposes into one file, so that the bot needs no YAML parser to invent. */
export function inventions(): Inventions {
  loaded ??= JSON.parse(readFileSync(INVENTIONS_FILE, 'utf8')) as Inventions;
  return loaded;
}
