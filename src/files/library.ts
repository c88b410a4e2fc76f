import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Blueprint } from '../model/artifact.ts';
import type { Inventions } from '../model/inventions.ts';
import { packageFile } from '../package-files.ts';

// The build reads the YAML of the ready-made artifacts and of each setting, so that the bot needs no parser.

export const LIBRARY_FILE = packageFile('dist', 'library.json');
export const SETTINGS_FOLDER = packageFile('dist', 'inventions');
export const DEFAULT_SETTING = 'comic';

export const settingFile = (setting: string): string => join(SETTINGS_FOLDER, `${setting}.json`);

/** One for each folder of src/inventions. */
export const settingNames = (): string[] => readdirSync(SETTINGS_FOLDER).map((file) => basename(file, '.json'));

const loaded = new Map<string, unknown>();

function readOnce<T>(path: string): T {
  if (!loaded.has(path)) loaded.set(path, JSON.parse(readFileSync(path, 'utf8')));
  return loaded.get(path) as T;
}

export const library = (): Blueprint[] => readOnce(LIBRARY_FILE);
export const inventions = (setting = DEFAULT_SETTING): Inventions => readOnce(settingFile(setting));
