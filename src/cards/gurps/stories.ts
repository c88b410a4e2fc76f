import type { EventView } from '../../game/views/events.ts';
import type { GurpsEvents, JudgedSkill } from '../../model/gurps.ts';
import { voiceOf } from '../../model/inventions/built.ts';
import type { Mishap, Voice } from '../../model/inventions/setting.ts';
import { count, duration } from '../../model/units.ts';
import { formulaOf } from '../../rules/gurps/levels.ts';
import { type Outcome, rowAt } from '../../rules/gurps/rows.ts';
import type { SuccessRoll } from '../../rules/gurps/success.ts';
import { enteredMark, type Stories, type Story, stockLine, who } from '../story.ts';
import { bold, diceSum, joinParts, type MaybeText, modifierList, numeral, plain } from '../text.ts';

interface Cast {
  shown: EventView<'enigma-attempt'>['shown'];
  titles: Voice['titles'];
  actor: string;
  victim: string;
  harm: string;
  /** A stock line for it, where one is wanted. */
  line?: string;
}

const solvedBy = (actor: string): Story => ({
  title: '🏆 Solved',
  tone: 'good',
  text: `${actor} understands all that it does, and can use it with no penalty.`,
});

const OUTCOMES: Record<Outcome | 'wrong-skill', (cast: Cast) => Story> = {
  catastrophe: ({ actor, harm, shown: { destroyed } }) => ({
    title: destroyed ? '💥 It tears itself apart' : '💥 A blinding flash',
    tone: 'bad',
    text: destroyed
      ? `${actor} takes ${harm}, and the device is destroyed.`
      : `${actor} takes ${harm}. Everything within 10 yards is vaporised, and the device has not a scratch.`,
  }),
  misfire: ({ victim, harm, line }) => ({
    title: '⚡ It goes off',
    tone: 'bad',
    text: `${line ? `${line} ` : ''}${victim} gets the full effect of its main function.${harm && ` If that cannot affect them, they take ${harm} instead.`}`,
  }),
  injury: ({ titles, victim, harm, line }) => ({
    title: titles.injury,
    tone: 'bad',
    text: `${line ? `${line} ` : ''}${victim} takes ${harm}.`,
  }),
  cosmetic: ({ titles, victim, line }) => ({
    title: titles.cosmetic,
    tone: 'wary',
    text: line ? `${line} No harm is done.` : `${victim} comes away singed, stained or ruffled, but unhurt.`,
  }),
  embarrassment: ({ titles, actor, line }) => ({
    title: titles.embarrassment,
    tone: 'wary',
    text: line ?? `${actor} is stuck to it, or left with some small, undignified side effect.`,
  }),
  theory: ({ actor }) => ({
    title: '💡 A theory',
    tone: 'odd',
    text: `${actor} has an idea of what it is for. A theory may be wrong.`,
  }),
  nothing: ({ titles, actor, line }) => ({
    title: titles.nothing,
    tone: 'neutral',
    text: line ?? `${actor} is none the wiser.`,
  }),
  control: ({ actor }) => ({
    title: '🔎 A hidden control',
    tone: 'odd',
    text: `${actor} finds a control, but not what it does.`,
  }),
  'power-switch': ({ actor }) => ({
    title: '🔌 The power switch',
    tone: 'good',
    text: `${actor} finds how to turn it on and off, or make it safe.`,
  }),
  demonstration: ({ titles, actor, shown: { hadMastered, words } }) => ({
    title: titles.demonstration,
    tone: 'good',
    text: `${words ? 'It shows its main function, at some cost to whatever is in reach' : 'It does its main job, perhaps to something expensive nearby'}. ${actor} ${hadMastered ? 'can already use it with no penalty' : 'can now use its main function, at −4 until it is mastered'}.`,
  }),
  'one-secondary': ({ actor }) => ({
    title: '🔧 A lesser function',
    tone: 'good',
    text: `${actor} can use one of its other functions with no penalty.`,
  }),
  'all-secondary': ({ actor, shown: { hadMastered } }) => ({
    title: '🗺️ The controls make sense',
    tone: 'good',
    text: hadMastered
      ? `${actor} goes over its other functions, and can already use them all with no penalty.`
      : `${actor} places every control, and can use each of its other functions at −4 until it is mastered.`,
  }),
  primary: ({ titles, actor }) => ({
    title: titles.primary,
    tone: 'good',
    text: `${actor} can use its main function with no penalty.`,
  }),
  mastery: ({ actor }) => solvedBy(actor),
  serendipity: ({ titles, actor }) => ({
    title: titles.serendipity,
    tone: 'good',
    text: `${actor} understands all that it does, and hits on a use that its makers never thought of.`,
  }),
  'wrong-skill': ({ actor }) => ({
    title: '🚫 Not that skill',
    tone: 'odd',
    text: `${actor} sees in time that this skill does not apply. No harm is done, and it does not count as an attempt.`,
  }),
};

function verdict({ success, critical, margin }: SuccessRoll): string {
  if (critical) return success ? 'critical success' : 'critical failure';
  if (margin === 0) return 'just made it';
  return `${success ? 'made it' : 'missed'} by ${Math.abs(margin)}`;
}

/** As in “Science! as Physics 14”, or “Guns 6 (default, DX−4)”. */
export function skillAt({ skill, via, basis }: JudgedSkill, level: number, note?: string): string {
  const source = basis === 'here' ? 'this artifact only' : basis && `default, ${plain(formulaOf(basis))}`;
  const notes = joinParts(source, note);
  return `${via ? `${plain(via)} as ` : ''}${plain(skill)} ${numeral(level)}${notes && ` (${notes})`}`;
}

export const rollLine = (used: JudgedSkill, roll: SuccessRoll, note?: string): string =>
  `🎲 ${skillAt(used, roll.level, note)}: ${diceSum(roll.faces)}, ${verdict(roll)}`;

function rowLine(row: number, total: number | null): string {
  if (total === null) return `The GM chose **row ${row}**`;
  return total === row ? `That makes **row ${row}**` : `That makes ${numeral(total)}, which counts as **row ${row}**`;
}

function tableLines({ shown, secret }: EventView<'enigma-attempt'>): MaybeText[] {
  const luck = shown.luck && '🍀 Luck';
  if (shown.outcome === 'wrong-skill') return [luck && `${luck} is spent`];
  const modifiers = [...(secret?.secretModifiers ?? []), ...shown.modifiers].filter(({ value }) => value !== 0);
  const modifierLine = modifiers.length > 0 && `➕ ${modifierList(modifiers)}`;
  if (secret?.row == null) return [luck && `${luck}: the best of three`, modifierLine];

  const { row, total, tableDice, damageDice, passedOver = [] } = secret;
  const standing = tableDice.at(-1);
  const rerolls = tableDice.length > 1 ? `, after ${count(tableDice.length - 1, 'reroll')}` : '';
  const { finds } = rowAt(row);
  const truthOfTheory = finds === 'clues' ? ', a true clue' : finds === 'false-theories' ? ', a false theory' : '';
  return [
    standing && `🎲 Table: ${diceSum(standing)}${rerolls}`,
    standing && modifierLine,
    `📖 ${rowLine(row, total)}${truthOfTheory}`,
    luck && (passedOver.length > 0 ? `${luck} passed over rows ${passedOver.join(' and ')}` : `${luck} is spent`),
    damageDice.length > 1 && `🎲 Damage: ${diceSum(damageDice)}`,
  ];
}

function propStory({ setting, stockLine: pick = 0 }: EventView, { shown, actor, harm }: Cast): string {
  const { props } = voiceOf(setting);
  const prop = props[pick % props.length];
  if (shown.outcome === 'misfire') return `${actor} ducks, and ${prop} gets the full effect of its main function.`;
  const escapes = [`It misses ${actor} by an inch`, `${actor} jumps clear`, `It passes over ${actor}'s shoulder`];
  return `${escapes[pick % escapes.length]}, and ${prop} ${harm ? `takes ${harm}` : 'is left marked'}.`;
}

function attemptStory(event: EventView<'enigma-attempt'>): Story {
  const { shown, character, other } = event;
  const actor = who(character);
  const bystander = other === null ? 'A bystander' : bold(other);
  const victim = shown.victim === 'bystander' ? bystander : actor;
  const { titles, mishaps } = voiceOf(event.setting);
  const cast = {
    shown,
    titles,
    actor,
    victim,
    line: shown.outcome in mishaps ? stockLine(event, shown.outcome as Mishap, victim) : undefined,
    harm: shown.damage > 0 ? `**${shown.damage} damage**` : '',
  };
  const workings = [rollLine(shown, shown.roll) + enteredMark(event.shown), ...tableLines(event)];
  const forcedRow = event.secret?.total === null ? event.secret.row : null;
  const ifUndone =
    forcedRow !== null &&
    `Row ${forcedRow} is still forced for the next attempt. Undo again, or clear it with /gm force.`;
  const story = OUTCOMES[shown.outcome](cast);
  // Nobody else was near, and there is nobody to ask who it was.
  const hitNobody = shown.victim === 'bystander' && shown.otherId === undefined && shown.askId === undefined;
  return { ...story, ...(hitNobody && { text: propStory(event, cast) }), workings, ifUndone };
}

export const GURPS_STORIES: Stories<keyof GurpsEvents> = {
  'enigma-attempt': attemptStory,

  'enigma-victim'({ shown: { outcome, damage }, other }) {
    const harm = `, for **${damage} damage**${outcome === 'misfire' ? ' if its main function cannot affect them' : ''}`;
    return {
      title: '🎭 The GM steps in',
      tone: 'gm',
      text: `${who(other)} is hit instead${damage > 0 ? harm : ''}.`,
    };
  },

  'enigma-intuition'({ shown, secret, character }) {
    const workings = [
      `Weighing ${plain(shown.skills.join(', '))}`,
      secret && rollLine({ skill: 'Intuition' }, secret.roll) + enteredMark(secret),
    ];
    if (shown.hunch === null)
      return { title: '🌫️ No hunch', tone: 'neutral', text: `Nothing comes to ${who(character)}.`, workings };
    return {
      title: '🔮 A hunch',
      tone: 'odd',
      text: `${who(character)} has a feeling about ${bold(shown.hunch)}.`,
      workings,
    };
  },

  'enigma-research'(event) {
    const { roll, basis } = event.shown;
    const workings = [
      rollLine({ skill: 'Research', basis }, roll, 'after −5 for the search') + enteredMark(event.shown),
    ];
    const actor = who(event.character);
    return event.shown.found
      ? {
          title: '📘 A manual',
          tone: 'good',
          text: `${actor} turns up a manual. Everyone’s attempts get +4.`,
          workings,
        }
      : { title: '📚 No manual', tone: 'neutral', text: `${actor} searches, and turns up nothing.`, workings };
  },

  'enigma-gadgeteer'({ shown, secret, character }) {
    const actor = who(character);
    const workings = [
      `⏱️ ${duration(shown.minutes)} of analysis with ${skillAt(shown, shown.level)}`,
      secret && secret.secretModifiers.length > 0 && `➕ ${modifierList(secret.secretModifiers)}`,
      secret && rollLine({ skill: shown.skill }, secret.roll) + enteredMark(secret),
    ];
    if (shown.success) return { ...solvedBy(actor), workings };
    return { title: '⚙️ Stumped', tone: 'neutral', text: `${actor} cannot see how it was made.`, workings };
  },
};
