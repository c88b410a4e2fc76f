import type { Dice } from '../dice.ts';
import { EDITION_RULES, type Edition } from './editions.ts';

export const DURABILITIES = ['fragile', 'normal', 'sturdy', 'indestructible'] as const;
export type Durability = (typeof DURABILITIES)[number];

export type Extent = 'trivial' | 'minor' | 'major' | 'critical' | 'ruinous' | 'destroyed' | 'referees-choice';

export interface Harm {
  face: number;
  extent: Extent;
  /** In percent, after the harm. At 0 it is destroyed. */
  performance: number;
}

export const defaultDurability = (tl: number): Durability => (tl > 12 ? 'sturdy' : 'normal');

export const canWork = (edition: Edition, performance: number): boolean =>
  performance > 0 && performance >= EDITION_RULES[edition].stopsWorkingUnder;

/** `landing` counts this persona's landings on Damaged, this one included. An edition may spare the early ones. */
export function rollHarm(
  durability: Durability,
  landing: number,
  performance: number,
  dice: Dice,
  edition: Edition,
): Harm | null {
  const { firstHarmfulLanding, damageTable, destroyedUnder } = EDITION_RULES[edition];
  if (landing < firstHarmfulLanding[durability]) return null;
  const face = dice.roll(100);
  const { extent, percentKept } = damageTable.find(({ upTo }) => face <= upTo) as (typeof damageTable)[number];
  const left = (performance * percentKept) / 100;
  return { face, extent, performance: left < destroyedUnder ? 0 : left };
}
