import type { AttemptForecast } from '../../game/gurps/forecast.ts';
import { type AttemptOdds, chanceOf, stakesOf } from '../../rules/gurps/odds.ts';
import type { Outcome } from '../../rules/gurps/rows.ts';
import { embed, type Section } from '../embed.ts';
import type { Message } from '../message.ts';
import { clip, joinLines, percent, plain, signed } from '../text.ts';

/** Outcomes in broad bands. Printing the rows one by one would reproduce the book's table. */
const BANDS: [string, Outcome[]][] = [
  ['Disaster', ['catastrophe']],
  ['Injury', ['misfire', 'injury']],
  ['Mishap', ['cosmetic', 'embarrassment']],
  ['Nothing', ['nothing']],
  ['A lead', ['theory', 'control', 'power-switch']],
  ['Usable', ['demonstration', 'one-secondary', 'all-secondary', 'primary']],
  ['Solved', ['mastery', 'serendipity']],
];

const BAR_WIDTH = 10;
const WORTH_A_WARNING = 1 / 3;

function chart(odds: AttemptOdds): string {
  const bands = BANDS.map(([label, outcomes]) => ({
    label,
    chance: chanceOf(odds, (row) => outcomes.includes(row.outcome)),
  }));
  if (odds.seesSkillIsWrong > 0) bands.push({ label: 'Warned', chance: odds.seesSkillIsWrong });
  const likeliest = Math.max(...bands.map(({ chance }) => chance));
  const lines = bands.map(({ label, chance }) => {
    const bar = '█'.repeat(Math.round((chance / likeliest) * BAR_WIDTH));
    return `${label.padEnd(8)} ${percent(chance).padStart(6)} ${bar}`.trimEnd();
  });
  return joinLines('```', ...lines, '```');
}

function stakeLines(odds: AttemptOdds, indestructible: boolean): string[] {
  const { injury, catastrophe, primaryUsable } = stakesOf(odds);
  return [
    `Someone is injured, one way or another: **${percent(injury)}**`,
    `${indestructible ? 'It vaporises everything near it' : 'The device is destroyed'}: **${percent(catastrophe)}**`,
    `Its main function becomes usable: **${percent(primaryUsable)}**`,
  ];
}

const caseName = (appropriate: boolean): string => (appropriate ? 'If it fits' : 'If it doesn’t fit');

export const forecastSections = ({ skill, level, cases, indestructible }: AttemptForecast): Section[] =>
  cases.map(({ appropriate, odds }) => ({
    name: clip(
      `Next attempt, with ${plain(skill)} ${level}${cases.length > 1 ? `: ${caseName(appropriate).toLowerCase()}` : ''}`,
      256,
    ),
    lines: stakeLines(odds, indestructible),
  }));

/** For a ruling that is yet to be made. */
export function warnings(forecast: AttemptForecast | null): string[] {
  const { cases = [], indestructible } = forecast ?? {};
  return cases.flatMap(({ appropriate, odds }) => {
    const { catastrophe } = stakesOf(odds);
    if (cases.length < 2 || catastrophe < WORTH_A_WARNING) return [];
    const fate = indestructible ? 'vaporising everyone near it' : 'destroying the artifact';
    return `⚠️ **${appropriate ? 'Fits' : "Doesn't fit"}** has a **${percent(catastrophe)}** chance of ${fate}.`;
  });
}

export function attemptOddsCard(forecast: AttemptForecast, heading?: string, secret = false): Message {
  const { skill, level, otherModifiers, cases, indestructible } = forecast;
  return {
    embed: embed({
      heading,
      title: '📊 Odds of the next attempt',
      tone: 'odd',
      body: `${plain(skill)} ${level}, with ${otherModifiers === 0 ? 'no other modifiers' : `${signed(otherModifiers)} from all else`}.`,
      sections: cases.map(({ appropriate, odds }) => ({
        name: caseName(appropriate),
        lines: [
          chart(odds),
          ...stakeLines(odds, indestructible),
          ...(odds.seesSkillIsWrong > 0 ? [`Warned off the skill in time: **${percent(odds.seesSkillIsWrong)}**`] : []),
        ],
      })),
      footer: 'Exact, not simulated',
    }),
    private: secret,
  };
}

interface Anachronism {
  deviceTl: number;
  campaignTl: number;
  factor: number;
  cost?: number;
  weight?: number;
}

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });

export const anachronismCard = ({ deviceTl, campaignTl, factor, cost, weight }: Anachronism): Message => ({
  embed: embed({
    heading: `A TL${deviceTl} device in a TL${campaignTl} world`,
    title: `⏳ Cost and weight ×${figure(factor)}`,
    tone: 'odd',
    body: joinLines(
      factor === 1 ? 'It is not ahead of its time.' : 'Both double for each tech level that it is ahead.',
      cost !== undefined && `Cost: $${figure(cost)} → **$${figure(cost * factor)}**`,
      weight !== undefined && `Weight: ${figure(weight)} → **${figure(weight * factor)}**`,
    ),
  }),
});
