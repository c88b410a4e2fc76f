import type { Dice } from '../../rules/dice.ts';

export function pickOne<T>(options: readonly T[], dice: Dice): T {
  const picked = dice.pick(options);
  if (picked === undefined) throw new Error('The inventions offer nothing to choose from.');
  return picked;
}

/** As many as are asked for, or as there are, in random order. */
export function drawn<T>(options: readonly T[], dice: Dice, count = options.length): T[] {
  const left = [...options];
  return options.slice(0, count).flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}

/** All of those that score lowest. */
export function nearest<T>(options: readonly T[], distance: (option: T) => number): T[] {
  const distances = options.map(distance);
  const least = Math.min(...distances);
  return options.filter((_, at) => distances[at] === least);
}
