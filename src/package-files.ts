import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package finds itself by name, because this file sits at one depth in `src` and at another in `dist`.
const root = dirname(createRequire(import.meta.url).resolve('curio-bot/package.json'));

export const packageFile = (...parts: string[]): string => join(root, ...parts);
