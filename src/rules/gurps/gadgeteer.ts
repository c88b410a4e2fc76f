import { type Dice, listModifiers, type Modifier } from '../dice.ts';
import { covers } from './skills.ts';
import { rollAgainst, type SuccessRoll } from './success.ts';

export const GADGETEER_KINDS = ['no', 'yes', 'quick'] as const;
export type Gadgeteer = (typeof GADGETEER_KINDS)[number];

export const INVENTION_SKILLS = [
  'Engineer',
  'Bioengineering',
  'Computer Programming',
  'Chemistry',
  'Alchemy',
  'Thaumatology',
  'Weird Science',
];

export const isInventionSkill = (skill: string): boolean => INVENTION_SKILLS.some((each) => covers(each, skill));

export const INVENTIONS = ['simple', 'average', 'complex', 'amazing'] as const;
export type Invention = (typeof INVENTIONS)[number];

const INVENTION_MODIFIER: Record<Invention, number> = { simple: 0, average: -2, complex: -4, amazing: -8 };
const PER_TECH_LEVEL = -5;

export function analysisModifiers(invention: Invention, deviceTl?: number, gadgeteerTl?: number): Modifier[] {
  const levelsAbove = deviceTl === undefined || gadgeteerTl === undefined ? 0 : Math.max(0, deviceTl - gadgeteerTl);
  return listModifiers({ invention: INVENTION_MODIFIER[invention], 'tech-level': levelsAbove * PER_TECH_LEVEL });
}

export function rollAnalysis(level: number, quick: boolean, dice: Dice): { roll: SuccessRoll; minutes: number } {
  const roll = rollAgainst(level, dice);
  return { roll, minutes: dice.roll(6) * (quick ? 1 : 10) };
}

/** What cost and weight are multiplied by. */
export const anachronismFactor = (deviceTl: number, campaignTl: number): number =>
  2 ** Math.max(0, deviceTl - campaignTl);
