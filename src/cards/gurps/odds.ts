import type { Forecast } from '../../game/gurps/forecast.ts';
import { type AttemptOdds, chanceOf, stakesOf } from '../../rules/gurps/odds.ts';
import type { Outcome } from '../../rules/gurps/rows.ts';
import { embed } from '../embed.ts';
import type { Message } from '../message.ts';
import { joinLines, percent, plain, signed } from '../text.ts';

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

export function stakeLines(odds: AttemptOdds, indestructible: boolean): string[] {
  const { injury, catastrophe, primaryUsable } = stakesOf(odds);
  return [
    `Someone is injured, one way or another: **${percent(injury)}**`,
    `${indestructible ? 'It vaporises everything near it' : 'The device is destroyed'}: **${percent(catastrophe)}**`,
    `Its main function becomes usable: **${percent(primaryUsable)}**`,
  ];
}

export const caseName = (appropriate: boolean): string => (appropriate ? 'If it fits' : 'If it doesn’t fit');

/** For a ruling that is yet to be made. */
export function warnings({ cases, indestructible }: Forecast): string[] {
  return cases.flatMap(({ appropriate, odds }) => {
    const { catastrophe } = stakesOf(odds);
    if (cases.length < 2 || catastrophe < WORTH_A_WARNING) return [];
    const fate = indestructible ? 'vaporising everyone near it' : 'destroying the artifact';
    return `⚠️ **${appropriate ? 'Fits' : "Doesn't fit"}** has a **${percent(catastrophe)}** chance of ${fate}.`;
  });
}

export function attemptOddsCard(forecast: Forecast, heading?: string, secret = false): Message {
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
