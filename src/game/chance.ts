import { randomBytes, randomUUID } from 'node:crypto';

/** Where all randomness comes from. Tests pass a fixed one. */
export interface Chance {
  id(): string;
  seed(): string;
}

export const trueChance: Chance = {
  id: () => randomBytes(9).toString('base64url'),
  seed: () => randomUUID(),
};
