import { expect, test } from 'vitest';
import { anachronismFactor } from '../../../src/rules/gurps/anachronism.ts';

test.each([
  [2, 3, 1],
  [3, 3, 1],
  [4, 3, 2],
  [5, 3, 4],
  [12, 0, 4096],
])('a TL%i device in a TL%i world costs and weighs ×%i', (device, campaign, factor) => {
  expect(anachronismFactor(device, campaign)).toBe(factor);
});
