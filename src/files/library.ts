import { readFileSync } from 'node:fs';
import type { Blueprint } from '../model/artifact.ts';
import { packageFile } from '../package-files.ts';

export const LIBRARY_FILE = packageFile('dist', 'library.json');

let loaded: Blueprint[] | undefined;

/** The build reads the library's artifact files, so that the bot needs no YAML parser to offer them. */
export function library(): Blueprint[] {
  loaded ??= JSON.parse(readFileSync(LIBRARY_FILE, 'utf8')) as Blueprint[];
  return loaded;
}
