import { expect, test } from 'vitest';
import {
  FEWEST_CANDIDATES,
  MOST_CANDIDATES,
  manualSearchLevel,
  rollHunch,
} from '../../../src/rules/gurps/shortcuts.ts';
import { scripted, threeDice } from '../support.ts';

const NAMED = { iq: 10, fitting: ['Surgery', 'Guns (Pistol)', 'Physics'], unfitting: ['Cooking'], bestSkill: 'Guns' };
const hunch = (total, changes = {}) => rollHunch({ ...NAMED, ...changes }, scripted(threeDice(total)));

test('the player names two to six skills', () => expect([FEWEST_CANDIDATES, MOST_CANDIDATES]).toEqual([2, 6]));

test('rolls against IQ plus the appropriate skills less the inappropriate ones', () => {
  expect(hunch(10).roll.level).toBe(12);
});

test.each([
  ['a success points to any appropriate skill', 12, {}, 'Physics'],
  ['a critical points to the best skill', 4, {}, 'Guns (Pistol)'],
  ['a critical points to any appropriate skill when the best was not named', 4, { bestSkill: 'Piloting' }, 'Physics'],
  ['a critical points to any appropriate skill when none is best', 4, { bestSkill: undefined }, 'Physics'],
  ['a failure gives no hunch', 13, {}, null],
  ['a critical failure points to an inappropriate skill', 18, {}, 'Cooking'],
  ['a success with nothing to point to gives no hunch', 4, { fitting: [] }, null],
  ['a critical failure with nothing to point to gives no hunch', 18, { unfitting: [] }, null],
])('%s', (_, total, changes, skill) => expect(hunch(total, changes).skill).toBe(skill));

test('a manual is found at Research−5', () => expect(manualSearchLevel(12)).toBe(7));
