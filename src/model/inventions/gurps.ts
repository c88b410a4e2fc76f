import { type Dice, totalOf } from '../../rules/dice.ts';
import { defaultsFor } from '../../rules/gurps/levels.ts';
import { deviceModifiers, experimenterModifiers, GURPS_LABELS } from '../../rules/gurps/modifiers.ts';
import { baseKey } from '../../rules/gurps/skills.ts';
import { BLANK_SHEET, type Sheet } from '../character.ts';
import type { Definition } from '../fields.ts';
import { drawn, nearest, pickOne } from './draw.ts';
import type { Purpose, TechLevels } from './setting.ts';

const SUGGESTED_SKILLS = 5;
const OWN_SKILLS = 3;
const TYPICAL_LEVEL = 12;
/** The mean table total of a first attempt. With less it is wrecked too often, and with more the dice name it first. */
const MEAN_TOTAL = 12;
const COMPLEXITIES = Array.from({ length: 11 }, (_, index) => index - 5);

export interface WaysIn {
  skills: string[];
  /** The finder's best among them. */
  level: number;
}

/**
 * The skills to suggest: the finder's own, the general one that she rolls best, and the rest by chance. They are
 * general, or suit several of the possibilities, so that they point to none.
 */
export function waysIn(general: readonly string[], list: readonly Purpose[], dice: Dice, finder?: Sheet): WaysIn {
  const sheet = finder ?? BLANK_SHEET;
  const learnt = new Map([...sheet.skills].sort((a, b) => a.level - b.level).map((s) => [baseKey(s.name), s.level]));
  const shared = list.flatMap(({ skills }) => skills).filter((skill, at, all) => all.indexOf(skill) < at);
  const known = [...new Set([...general, ...shared])].filter((skill) => learnt.has(baseKey(skill)));
  const levels = new Map(
    [...general, ...known].map((skill) => [skill, learnt.get(baseKey(skill)) ?? defaultsFor(sheet, skill)[0]?.level]),
  );
  const levelAt = (skill: string) => levels.get(skill) ?? 0;
  const bestFirst = (skills: readonly string[]) => drawn(skills, dice).sort((a, b) => levelAt(b) - levelAt(a));

  const own = bestFirst(known).slice(0, OWN_SKILLS);
  const chosen = new Set([...own, ...bestFirst(general).slice(0, 1), ...drawn(general, dice)]);
  const skills = bestFirst([...chosen].slice(0, SUGGESTED_SKILLS));
  return { skills, level: finder ? Math.max(...skills.map(levelAt)) : TYPICAL_LEVEL };
}

/** Two rolls of 3d6 cancel out, so the mean table total is the skill's level plus the modifiers. */
export function gurpsNumbers(level: number, { from, to }: TechLevels, dice: Dice, finder = BLANK_SHEET) {
  const own = level + totalOf(experimenterModifiers({ ...finder, distance: 'hands', earlierRolls: 0 }));
  const eases = GURPS_LABELS.flatMap((labels) => COMPLEXITIES.map((complexity) => ({ complexity, labels })));
  const fitting = nearest(eases, (ease) =>
    Math.abs(own + totalOf(deviceModifiers(ease.complexity, ease.labels)) - MEAN_TOTAL),
  );
  const withoutManual = nearest(fitting, ({ labels }) => Number(labels === 'manual'));
  return {
    ...pickOne(withoutManual, dice),
    invention: pickOne(['simple', 'average', 'complex'] as const, dice),
    // A gadgeteer is at −5 for each level that it is ahead.
    tl: Math.min(from - 1 + dice.roll(to - from + 1), finder.tl ?? to),
    research: dice.roll(2) === 1,
    indestructible: false,
  } satisfies Definition<'gurps'>;
}
