import { sum } from '../dice.ts';
import { type Situation, timeFactor } from './adjustments.ts';
import { CIRCLES, type Circle, type Destination, type Endpoint } from './chart.ts';
import { averageFace, chartDice, MINUTES_DIE, resolveFace } from './step.ts';

/** The chance that each endpoint comes first, and what it takes on average to get there. */
export type ChartOdds = Record<Endpoint, number> & { rolls: number; minutes: number };

type Exits = Map<Destination, number>;

const add = <Key>(chances: Map<Key, number>, key: Key, chance: number) =>
  chances.set(key, (chances.get(key) ?? 0) + chance);

/** The chance of each face that the dice can average, lowest first. */
function faceOdds(dice: number[]): Map<number, number> {
  let totals = new Map([[0, 1]]);
  for (const sides of dice) {
    const before = totals;
    totals = new Map();
    for (const [total, chance] of before)
      for (let face = 1; face <= sides; face++) add(totals, total + face, chance / sides);
  }
  const faces = new Map<number, number>();
  for (const [total, chance] of totals) add(faces, averageFace(total, dice.length), chance);
  return faces;
}

export function nextRollOdds(from: Circle, situation: Situation, faces = faceOdds(chartDice(situation))): Exits {
  const exits: Exits = new Map();
  for (const [face, chance] of faces) add(exits, resolveFace(from, face, situation).to, chance);
  return exits;
}

interface Node {
  exits: Exits;
  /** Rolls spent, on average, before one of the exits is taken. */
  rolls: number;
}

/** The same circle with its arrow back to itself folded away. */
function withoutLoop(circle: Circle, { exits, rolls }: Node): Node {
  const onward = [...exits].filter(([to]) => to !== circle);
  const leaves = sum(onward.map(([, chance]) => chance));
  return { exits: new Map(onward.map(([to, chance]) => [to, chance / leaves])), rolls: rolls / leaves };
}

/**
 * Solves the chart exactly by taking its circles out one by one, and rerouting the arrows that led into each.
 * No adjustments trap a persona: those that put Identified out of reach put Activated or Damaged within it.
 */
export function chartOdds(start: Circle, situation: Situation): ChartOdds {
  const persona: Node = { exits: new Map([[start, 1]]), rolls: 0 };
  const faces = faceOdds(chartDice(situation));
  const remaining = new Map(
    CIRCLES.map((circle) => [circle, { exits: nextRollOdds(circle, situation, faces), rolls: 1 }]),
  );

  for (const [circle, node] of remaining) {
    remaining.delete(circle);
    const bypass = withoutLoop(circle, node);
    for (const other of [persona, ...remaining.values()]) {
      const enters = other.exits.get(circle);
      if (enters === undefined) continue;
      other.exits.delete(circle);
      other.rolls += enters * bypass.rolls;
      for (const [to, chance] of bypass.exits) add(other.exits, to, enters * chance);
    }
  }

  const chance = (endpoint: Endpoint) => persona.exits.get(endpoint) ?? 0;
  return {
    identified: chance('identified'),
    activated: chance('activated'),
    damaged: chance('damaged'),
    rolls: persona.rolls,
    minutes: persona.rolls * ((MINUTES_DIE + 1) / 2) * timeFactor(situation),
  };
}
