import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../../package-files.ts';
import type { Inventions, Voice } from './setting.ts';

// The build turns each setting's YAML into two files, so that a card which wants one line loads no purposes.

export const SETTINGS_FOLDER = packageFile('dist', 'inventions');
export const DEFAULT_SETTING = 'comic';

const loaded = new Map<string, unknown>();

export function readOnce<T>(path: string): T {
  if (!loaded.has(path)) loaded.set(path, JSON.parse(readFileSync(path, 'utf8')));
  return loaded.get(path) as T;
}

/** One for each folder of src/inventions. */
export const settingNames = (): string[] => readdirSync(SETTINGS_FOLDER).sort();

export const settingFile = (setting: string, part: 'inventions' | 'voice'): string =>
  `${SETTINGS_FOLDER}/${setting}/${part}.json`;

export const inventions = (setting = DEFAULT_SETTING): Inventions => readOnce(settingFile(setting, 'inventions'));
export const voiceOf = (setting = DEFAULT_SETTING): Voice => readOnce(settingFile(setting, 'voice'));
