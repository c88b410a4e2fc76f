import type { ChartForecast, ExpForecast, ExpOutlook } from '../../game/exp/forecast.ts';
import { paceName } from '../../game/exp/pace.ts';
import { duration, rounded } from '../../model/units.ts';
import { personaAdjustments, refereeAdjustments } from '../../rules/exp/adjustments.ts';
import { ENDPOINTS } from '../../rules/exp/chart.ts';
import { EDITION_RULES } from '../../rules/exp/editions.ts';
import type { ChartOdds } from '../../rules/exp/odds.ts';
import { chartDice } from '../../rules/exp/step.ts';
import type { IntOdds } from '../../rules/exp/theatrical.ts';
import type { Weapon } from '../../rules/exp/weapons.ts';
import { type Card, embed, type Section } from '../embed.ts';
import type { Message } from '../message.ts';
import { capitalised, joinLines, joinParts, modifierList, percent } from '../text.ts';
import { placeName } from './stories.ts';

const nextRollLine = ({ nextRoll }: ChartForecast): string =>
  joinParts(...nextRoll.map(([to, chance]) => `${placeName(to)} **${percent(chance)}**`));

const oneRollLine = ({ sides, target, chance }: IntOdds): string =>
  `Identified **${percent(chance)}**, on a d${sides} of ${target} or less`;

export function forecastSections(forecast: ExpForecast): Section[] {
  if ('chance' in forecast) return [{ name: 'The theatrical roll', lines: [oneRollLine(forecast)] }];
  const { paces, situation, from } = forecast;
  const outlook = paces
    .filter(({ pace }) => pace === situation.pace)
    .flatMap(({ odds }) => [
      joinParts(...ENDPOINTS.map((endpoint) => `${placeName(endpoint)} **${percent(odds[endpoint])}**`)),
      `${rounded(odds.rolls)} rolls and ${duration(Math.round(odds.minutes))}, on average`,
    ]);
  return [
    { name: `Next roll, at ${from}`, lines: [nextRollLine(forecast)] },
    { name: 'What comes first', lines: outlook },
  ];
}

const PACE_WIDTH = 12;

/** Narrow enough for a phone, where a wrapped line would spoil the columns. */
function paceTable({ paces }: ChartForecast, columns: Record<string, (odds: ChartOdds) => string>): string {
  const rows = [
    ['', ...Object.keys(columns)],
    ...paces.map(({ pace, odds }) => [capitalised(pace), ...Object.values(columns).map((cell) => cell(odds))]),
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(PACE_WIDTH) : cell.padStart(widthOf(column)))).join(' '),
  );
  return ['```', ...lines, '```'].join('\n');
}

function chartOutlook(forecast: ChartForecast, intIsAssumed = false): Omit<Card, 'tone'> {
  const { from, situation, paces } = forecast;
  const { int, personaClass, tl, pace, edition } = situation;
  const adjustments = [...personaAdjustments({ ...situation, pace: 'normal' }, from), ...refereeAdjustments(situation)];
  const chances = paceTable(forecast, {
    Ident: ({ identified }) => percent(identified),
    Activ: ({ activated }) => percent(activated),
    Dmg: ({ damaged }) => percent(damaged),
  });
  const effort = paceTable(forecast, {
    Rolls: ({ rolls }) => rolls.toFixed(1),
    Time: ({ minutes }) => duration(Math.round(minutes)),
  });
  const dice = chartDice(situation).map((sides) => `d${sides}`);
  const die = `${dice.length > 1 ? 'the average of a team’s' : personaClass === 'mechanic' ? 'a mechanic’s' : 'a'} ${dice.join(', ')}`;
  const roller = EDITION_RULES[edition].addsAptitude
    ? `INT ${int}${intIsAssumed ? ' (assumed)' : ''}`
    : `The ${edition} edition,`;
  return {
    title: `📊 The odds from circle ${from}`,
    body: joinLines(
      `${roller} on ${die}, at tech level ${tl}.`,
      adjustments.length > 0 && `➕ ${modifierList(adjustments)}`,
      `Next roll, at a ${paceName(pace)}: ${nextRollLine(forecast)}`,
    ),
    sections: [
      { name: 'Which comes first: Identified, Activated or Damaged', lines: [chances] },
      { name: 'How long that takes, on average', lines: [effort] },
    ],
    footer: paces.some(({ owed }) => owed > 0) ? 'More care includes going back over the way here' : undefined,
  };
}

export function oddsCard({ forecast, heading, secret, intIsAssumed }: ExpOutlook): Message {
  const card =
    'chance' in forecast
      ? { title: '📊 The odds of the theatrical roll', body: oneRollLine(forecast) }
      : chartOutlook(forecast, intIsAssumed);
  return { embed: embed({ ...card, heading, tone: 'odd' }), private: secret };
}

export const weaponCard = (rolled: { weapon: Weapon; faces: number[]; damage: number }[]): Message => ({
  embed: embed({
    title: rolled.length > 1 ? `⚔️ ${rolled.length} Type A weapons match` : '⚔️ A Type A weapon',
    tone: 'wary',
    sections: rolled.map(({ weapon, faces, damage }) => ({
      name: weapon.name,
      lines: [
        `🎲 ${weapon.damage}: rolled ${faces.join(', ')}, for **${damage} damage**`,
        joinParts(
          weapon.kg !== null && `${weapon.kg} kg`,
          weapon.cost !== null && `${weapon.cost} eps`,
          weapon.standIns.length > 0 && `Stand-ins: ${weapon.standIns.join(', ')}`,
        ),
      ],
    })),
  }),
});
