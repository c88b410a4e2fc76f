import { describe, expect, test } from 'vitest';
import { FINDERS, playMany, RULES } from '../bench/scripted-players.js';
import { SETTINGS } from './support.ts';

const ROLLS = { gurps: [1.5, 3], exp: [3, 7] };
const TABLES = RULES.flatMap((rules) =>
  Object.keys(FINDERS).map((who) => [Object.values(rules).join(' '), who, rules]),
);

describe.each(SETTINGS)('%s', (_, setting) => {
  test.each(TABLES)('in %s, a careful %s finder solves it by thinking, at some risk', (_, who, rules) => {
    const { named, rolls, mishap, destroyed, costOfRandom } = playMany(setting, rules, FINDERS[who], 100);
    const [fewest, most] = ROLLS[rules.game];

    expect(named).toBeGreaterThanOrEqual(0.6);
    expect(rolls).toBeGreaterThanOrEqual(fewest);
    expect(rolls).toBeLessThanOrEqual(most);
    expect(mishap).toBeGreaterThanOrEqual(0.2);
    expect(mishap).toBeLessThanOrEqual(0.55);
    expect(destroyed).toBeLessThanOrEqual(0.1);
    expect(costOfRandom).toBeGreaterThanOrEqual(0.2);
  });
});
