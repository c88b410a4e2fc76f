import { readFileSync } from 'node:fs';
import type { Blueprint } from '../model/artifact.ts';
import type { Inventions } from '../model/inventions.ts';
import { packageFile } from '../package-files.ts';

// The build reads the YAML of the ready-made artifacts and of the inventions' parts, so that the bot needs no parser.

export const LIBRARY_FILE = packageFile('dist', 'library.json');
export const INVENTIONS_FILE = packageFile('dist', 'inventions.json');

function readOnce<T>(path: string): () => T {
  let loaded: T | undefined;
  return () => (loaded ??= JSON.parse(readFileSync(path, 'utf8')) as T);
}

export const library = readOnce<Blueprint[]>(LIBRARY_FILE);
export const inventions = readOnce<Inventions>(INVENTIONS_FILE);
