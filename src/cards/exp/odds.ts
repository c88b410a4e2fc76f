import type { ChartForecast } from '../../game/exp/forecast.ts';
import { personaAdjustments, refereeAdjustments } from '../../rules/exp/adjustments.ts';
import { chartDie } from '../../rules/exp/classes.ts';
import type { ChartOdds } from '../../rules/exp/odds.ts';
import { embed } from '../embed.ts';
import type { Message } from '../message.ts';
import { capitalised, duration, joinLines, joinParts, modifierList, percent, rounded } from '../text.ts';
import { placeName } from './stories.ts';

export const nextRollLine = ({ nextRoll }: ChartForecast): string =>
  joinParts(...nextRoll.map(([to, chance]) => `${placeName(to)} **${percent(chance)}**`));

export const endpointLine = ({ identified, activated, damaged }: ChartOdds): string =>
  `Identified **${percent(identified)}** · Activated **${percent(activated)}** · Damaged **${percent(damaged)}**`;

export function effortLine({ rolls, minutes }: ChartOdds): string {
  if (!Number.isFinite(rolls)) return 'It may never end: these adjustments can circle for ever';
  return `${rounded(rolls)} rolls and ${duration(Math.round(minutes))}, on average`;
}

export function chartOddsCard(forecast: ChartForecast, heading?: string, secret = false): Message {
  const { from, situation, paces } = forecast;
  const adjustments = [...personaAdjustments({ ...situation, pace: 'normal' }, from), ...refereeAdjustments(situation)];
  return {
    embed: embed({
      heading,
      title: `📊 What comes first, from circle ${from}`,
      tone: 'odd',
      body: joinLines(
        `INT ${situation.int} on a d${chartDie(situation.personaClass)}, at tech level ${situation.tl}.`,
        adjustments.length > 0 && `➕ ${modifierList(adjustments)}`,
        `Next roll: ${nextRollLine(forecast)}`,
      ),
      sections: paces.map(({ pace, odds }) => ({
        name: `${capitalised(pace)}${pace === situation.pace ? ' ◀ this pace' : ''}`,
        lines: [endpointLine(odds), effortLine(odds)],
      })),
      footer: 'Exact, not simulated',
    }),
    private: secret,
  };
}
