import type { Blueprint } from '../model/artifact.ts';
import { readOnce } from '../model/inventions/built.ts';
import { packageFile } from '../package-files.ts';

/** The build reads the YAML of the ready-made artifacts, so that the bot needs no parser. */
export const LIBRARY_FILE = packageFile('dist', 'library.json');

export const library = (): Blueprint[] => readOnce(LIBRARY_FILE);
