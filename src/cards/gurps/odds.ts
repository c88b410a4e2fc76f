import type { Outlook } from '../../game/artifacts.ts';
import type { AttemptForecast } from '../../game/gurps/forecast.ts';
import { judged } from '../../model/gurps.ts';
import { DISCORD_LIMITS } from '../../model/limits.ts';
import { type AttemptOdds, chanceOf, stakesOf } from '../../rules/gurps/odds.ts';
import type { Outcome } from '../../rules/gurps/rows.ts';
import { embed, type Section } from '../embed.ts';
import type { Message } from '../message.ts';
import { clip, joinLines, modifierList, percent } from '../text.ts';
import { skillAt } from './stories.ts';

/** Outcomes in broad bands. Printing the rows one by one would reproduce the book's table. */
const BANDS: [string, Outcome[]][] = [
  ['Disaster', ['catastrophe']],
  ['Injury', ['misfire', 'injury']],
  ['Mishap', ['cosmetic', 'embarrassment']],
  ['Nothing', ['nothing']],
  ['A lead', ['theory', 'control', 'power-switch']],
  ['Side use', ['one-secondary', 'all-secondary']],
  ['Main use', ['demonstration', 'primary']],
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

/** Under a chart, each figure names the bands that it adds up. GM view has room for only a word or two. */
function stakeLines(odds: AttemptOdds, indestructible: boolean, charted = false): string[] {
  const { injury, catastrophe, primaryUsable } = stakesOf(odds);
  const line = (brief: string, what: string, chance: number, bands: string) =>
    charted ? `${what}: **${percent(chance)}** (${bands})` : `${brief} **${percent(chance)}**`;
  const disaster = indestructible ? 'It vaporises everything near it' : 'The device is destroyed';
  return [
    line('Injury', 'Someone is injured', injury, 'Disaster + Injury'),
    line('Disaster', disaster, catastrophe, 'Disaster'),
    line('Usable', 'Its main function becomes usable', primaryUsable, 'Main use + Solved'),
  ];
}

const useLine = ({ skill, luck }: AttemptForecast): string =>
  skillAt(judged(skill), skill.level) + (luck ? ' and Luck' : '');

const caseName = (appropriate: boolean): string => (appropriate ? 'If it fits' : 'If it doesn’t fit');

export const forecastSections = (forecast: AttemptForecast): Section[] =>
  forecast.cases.map(({ appropriate, odds }) => ({
    name: clip(
      `Next attempt, with ${useLine(forecast)}${forecast.cases.length > 1 ? `: ${caseName(appropriate).toLowerCase()}` : ''}`,
      DISCORD_LIMITS.title,
    ),
    lines: stakeLines(odds, forecast.indestructible),
  }));

/** For a ruling that is yet to be made. */
export function warnings(forecast: AttemptForecast | null): string[] {
  const { cases = [], alongside = [], indestructible } = forecast ?? {};
  return cases.flatMap(({ appropriate }) => {
    const attempts = [...cases, ...alongside].filter((each) => each.appropriate === appropriate);
    const catastrophe = 1 - attempts.reduce((spared, { odds }) => spared * (1 - stakesOf(odds).catastrophe), 1);
    if (cases.length < 2 || catastrophe < WORTH_A_WARNING) return [];
    const fate = indestructible ? 'vaporising everyone near it' : 'destroying the artifact';
    const counting = attempts.length > 1 ? ', counting everyone who waits on that skill' : '';
    return `⚠️ **${appropriate ? 'Fits' : "Doesn't fit"}** has a **${percent(catastrophe)}** chance of ${fate}${counting}.`;
  });
}

export function attemptOddsCard({ forecast, heading, secret }: Outlook<AttemptForecast>): Message {
  const { modifiers, cases, indestructible } = forecast;
  return {
    embed: embed({
      heading,
      title: '📊 Odds of the next attempt',
      tone: 'odd',
      body: `${useLine(forecast)}, with ${modifiers.length === 0 ? 'no other modifiers' : modifierList(modifiers)}.`,
      sections: cases.map(({ appropriate, odds }) => ({
        name: caseName(appropriate),
        lines: [
          chart(odds),
          ...stakeLines(odds, indestructible, true),
          odds.seesSkillIsWrong > 0 && `Warned off the skill in time: **${percent(odds.seesSkillIsWrong)}**`,
        ],
      })),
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
