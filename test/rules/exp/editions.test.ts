import { expect, test } from 'vitest';
import { seededDice } from '../../../src/game/dice-tray.ts';
import { totalOf } from '../../../src/rules/dice.ts';
import { personaAdjustments } from '../../../src/rules/exp/adjustments.ts';
import { ENDPOINTS, isCircle } from '../../../src/rules/exp/chart.ts';
import { canWork, rollHarm } from '../../../src/rules/exp/damage.ts';
import { chartOdds, nextRollOdds } from '../../../src/rules/exp/odds.ts';
import { rollStep } from '../../../src/rules/exp/step.ts';
import { range, scripted, situation } from '../support.ts';

const in2026 = (changes) => situation({ edition: '2026', ...changes });

test.each([
  ['INT and a skill bonus', { int: 16, personaClass: 'mechanic', skillBonus: 2 }, 5, 0],
  ['two landings on Damaged', { landings: 2 }, 0, 2],
  ['a landing and an activation', { landings: 1, activations: 1 }, 2, 3],
])('%s in the classic edition, and in 2026', (_, changes, classic, newer) => {
  const totals = [situation, in2026].map((at) => totalOf(personaAdjustments(at(changes), 'A')));
  expect(totals).toEqual([classic, newer]);
});

test('2026 rolls for damage on the first landing, unless it is indestructible', () => {
  const isHarmed = (durability) => rollHarm(durability, 1, 100, scripted(50), '2026') !== null;
  expect(['fragile', 'normal', 'sturdy', 'indestructible'].map(isHarmed)).toEqual([true, true, true, false]);
});

test.each([
  [1, 10, 100],
  [11, 60, 90],
  [61, 90, 60],
  [91, 99, 30],
  [100, 100, 1],
])('in 2026, %i to %i leaves %i percent', (lowest, highest, performance) => {
  for (const face of range(lowest, highest))
    expect(rollHarm('normal', 1, 100, scripted(face), '2026').performance).toBe(performance);
});

test('only in 2026 does it stop working under 10%, and is it destroyed under 1%', () => {
  expect([canWork('2026', 10), canWork('2026', 9.9), canWork('classic', 0.1)]).toEqual([true, false, true]);
  expect(rollHarm('fragile', 1, 1, scripted(50), '2026').performance).toBe(0);
  expect(rollHarm('fragile', 1, 1, scripted(50), 'classic').performance).toBe(0.9);
});

test.each([
  [-1, [0, 80, 20], [20, 67, 13], [53, 41, 6]],
  [0, [15, 70, 15], [56, 38, 6], [77, 21, 3]],
  [1, [59, 35, 6], [82, 16, 2], [90, 9, 1]],
  [2, [92, 8, 0], [96, 4, 0], [98, 2, 0]],
  [3, [100, 0, 0], [100, 0, 0], [100, 0, 0]],
])('a first trip at a net %i has the known odds on a d8, a d10 and a d12', (modifier, d8, d10, d12) => {
  const percents = (at, personaClass) => {
    const odds = chartOdds('A', at({ personaClass, modifier }));
    return ENDPOINTS.map((endpoint) => Math.round(odds[endpoint] * 100));
  };
  expect([percents(situation, 'nomad'), percents(situation, 'mechanic')]).toEqual([d8, d10]);
  expect([percents(in2026, 'nomad'), percents(in2026, 'mechanic')]).toEqual([d10, d12]);
});

test('each of a team rolls her own die, and the average rounds half up', () => {
  const dice = scripted(2, 7, 3);
  expect(rollStep('A', in2026({ teammates: ['mechanic'] }), dice)).toMatchObject({ face: 5, to: 'B', minutes: 3 });
  expect(dice.rolled).toEqual([10, 12, 10]);
  expect(rollStep('A', in2026({ teammates: ['spie', 'spie'] }), scripted(4, 4, 5, 1)).face).toBe(4);
});

test('a team’s next roll agrees with playing every set of faces', () => {
  const team = in2026({ teammates: ['mechanic', 'spie'] });
  const ways = { C: 0, D: 0, identified: 0 };
  for (const first of range(1, 10))
    for (const second of range(1, 12))
      for (const third of range(1, 10)) ways[rollStep('D', team, scripted(first, second, third, 1)).to]++;
  for (const [to, count] of Object.entries(ways)) expect(nextRollOdds('D', team).get(to)).toBeCloseTo(count / 1200, 12);
});

test.each([
  { teammates: [], modifier: -1 },
  { teammates: ['mechanic'], modifier: 0 },
  { teammates: ['spie', 'spie', 'knite'], modifier: 0 },
])('the odds agree with simulated trips, with teammates $teammates', (changes) => {
  const trips = 4000;
  const [team, dice] = [in2026(changes), seededDice('trips')];
  const counts = { identified: 0, activated: 0, damaged: 0, rolls: 0 };
  for (const _ of range(1, trips)) {
    let at = 'A';
    for (; isCircle(at); counts.rolls++) at = rollStep(at, team, dice).to;
    counts[at]++;
  }
  const odds = chartOdds('A', team);
  for (const endpoint of ENDPOINTS) expect(Math.abs(counts[endpoint] / trips - odds[endpoint])).toBeLessThan(0.025);
  expect(counts.rolls / trips / odds.rolls).toBeCloseTo(1, 1);
});
