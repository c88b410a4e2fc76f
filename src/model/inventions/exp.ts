import { type Dice, totalOf } from '../../rules/dice.ts';
import {
  AVERAGE_INT,
  EXP_LABELS,
  HIGHEST_TL,
  personaAdjustments,
  refereeAdjustments,
  type Situation,
} from '../../rules/exp/adjustments.ts';
import type { Edition } from '../../rules/exp/editions.ts';
import { nextRollOdds } from '../../rules/exp/odds.ts';
import { BLANK_SHEET } from '../character.ts';
import type { Definition } from '../fields.ts';
import { nearest, pickOne } from './draw.ts';
import type { TechLevels } from './setting.ts';

/** The chance that a roll at A slips to E. With less nothing goes wrong, and with more the chart takes all evening. */
const SLIP = 0.4;
const TECH_LEVELS = Array.from({ length: HIGHEST_TL }, (_, index) => index + 1);

/** The setting's tech levels are kept to, unless the finder is so able that only a stranger one will test her. */
export function expNumbers({ from, to }: TechLevels, edition: Edition, dice: Dice, finder = BLANK_SHEET) {
  const newcomer = { teammates: [], activations: 0, landings: 0, pace: 'normal' as const, modifier: 0 };
  const persona = { ...finder, ...newcomer, edition, int: finder.int ?? AVERAGE_INT };
  const slips = new Map<number, number>();
  function slipIn(situation: Situation): number {
    const net = totalOf([...personaAdjustments(situation, 'A'), ...refereeAdjustments(situation)]);
    if (!slips.has(net)) slips.set(net, nextRollOdds('A', situation).get('E') ?? 0);
    return slips.get(net) ?? 0;
  }

  const eases = EXP_LABELS.flatMap((labels) => TECH_LEVELS.map((tl) => ({ tl, labels })));
  const fitting = nearest(eases, (ease) => Math.abs(slipIn({ ...persona, ...ease }) - SLIP));
  const inSetting = nearest(fitting, ({ tl }) => Math.max(0, from - tl, tl - to));
  return {
    ...pickOne(inSetting, dice),
    difficulty: pickOne(['normal', 'hard'] as const, dice),
    durability: pickOne(['normal', 'sturdy'] as const, dice),
  } satisfies Definition<'exp'>;
}
