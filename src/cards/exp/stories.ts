import type { Team } from '../../game/games.ts';
import type { EventView } from '../../game/views/events.ts';
import type { ExpEvents } from '../../model/exp.ts';
import { voiceOf } from '../../model/inventions/built.ts';
import { duration, rounded } from '../../model/units.ts';
import { totalOf } from '../../rules/dice.ts';
import { activationBonus } from '../../rules/exp/adjustments.ts';
import { type Circle, type Destination, isCircle, isRisky, type Position } from '../../rules/exp/chart.ts';
import type { Extent } from '../../rules/exp/damage.ts';
import type { IntRoll } from '../../rules/exp/theatrical.ts';
import { enteredMark, type Stories, type Story, stockLine, who } from '../story.ts';
import { bold, capitalised, diceSum, modifierList, numeral, signed } from '../text.ts';

export const placeName = (place: Destination | Position): string => capitalised(place);

export const extentName = (extent: Extent): string => (extent === 'referees-choice' ? 'the referee’s choice' : extent);

export const LAPSED = '🕰️ More than a day has passed, so this began again from Start.';

function move(from: Circle, to: Circle): Story {
  if (to === 'F') return { title: '🚨 Circle F: about to break something', tone: 'bad' };
  if (to === 'E') return { title: '⚠️ Circle E: about to set it off', tone: 'wary' };
  if (isRisky(from)) return { title: `😮‍💨 Circle ${to}: out of danger`, tone: 'neutral' };
  if (to === from) return { title: `🔁 Circle ${to}: so close`, tone: 'odd' };
  return to > from
    ? { title: `🔎 Circle ${to}: getting warmer`, tone: 'odd' }
    : { title: `↩️ Circle ${to}: a step back`, tone: 'neutral' };
}

/** Behind the screen, nobody can tell a scare from real harm. */
function damageTitle({ secret, setting }: EventView<'aid-roll'>): string {
  if (!secret) return voiceOf(setting).titles.damaged;
  if (!secret.harm) return '🔨 No harm done';
  const { extent } = secret.harm;
  return extent === 'referees-choice' ? '🔨 Something has changed inside' : `🔨 ${capitalised(extent)} damage`;
}

const backAtStart = (actor: string, bonus: number | undefined): string =>
  `${actor} is back at Start${bonus ? `, with a further ${signed(bonus)} on later rolls` : ''}.`;

function activation(event: EventView<'aid-roll'>, actor: string): Story {
  const { damage, dud, recognised, wasRunning } = event.shown;
  const danger = event.shown.team ? ' All of them are in harm’s way.' : '';
  if (damage !== undefined) {
    const text = `${actor} discharges a weapon, for **${damage} damage**${recognised ? ', and so identifies it' : ''}.`;
    return { title: '💥 It goes off', tone: 'bad', text: text + danger };
  }
  const next = backAtStart(actor, activationBonus(1));
  if (dud) return { title: '⚡ Only a click', tone: 'neutral', text: `It is too damaged to work. ${next}` };
  const start = wasRunning
    ? 'It was running already, and now it surges.'
    : (stockLine(event, 'activated', actor) ?? 'It starts up!');
  return recognised
    ? { title: '🏆 Activated, and identified', tone: 'good', text: `${start} ${actor} sees what it is, and stops it.` }
    : { title: '⚡ Activated', tone: 'wary', text: `${start} ${next}` };
}

function outcome(event: EventView<'aid-roll'>): Story {
  const { shown, character } = event;
  const { from, to, destroyed, lesson } = shown;
  const actor = `${who(character)}${shown.team ? '’s team' : ''}`;
  if (isCircle(to)) return move(from, to);
  if (to === 'identified') return { title: '🏆 Identified', tone: 'good', text: `${actor} has worked it out.` };
  if (to === 'damaged') {
    return destroyed
      ? { title: '💥 Destroyed', tone: 'bad', text: `${actor} has broken it for good.` }
      : {
          title: damageTitle(event),
          tone: 'bad',
          text: `${stockLine(event, 'damaged', actor) ?? 'It makes an alarming noise.'} ${backAtStart(actor, lesson)}`,
        };
  }
  return activation(event, actor);
}

function diceText({ team, sides, face }: EventView<'aid-roll'>['shown']): string {
  if (!team) return `d${sides}: **${face}**`;
  return `${team.map((die) => `d${die.sides}: ${die.face}`).join(', ')}, average **${face}**`;
}

function stepStory(event: EventView<'aid-roll'>): Story {
  const { shown, secret } = event;
  const modifiers = [...shown.modifiers, ...(secret?.secretModifiers ?? [])];
  const total = secret && totalOf(modifiers) !== 0 ? `, total **${numeral(secret.total)}**` : '';
  const harm = secret?.harm;
  return {
    ...outcome(event),
    workings: [
      shown.lapsed && LAPSED,
      `🎲 At ${shown.from}, ${diceText(shown)}${enteredMark(event.shown)}${total}, in ${duration(shown.minutes)}`,
      !!shown.owed && `🐢 That includes ${duration(shown.owed)} to go back over the way here with care.`,
      modifiers.length > 0 && `➕ ${modifierList(modifiers)}`,
      harm && `🎲 d100: **${harm.face}**, ${extentName(harm.extent)}. Performance is ${rounded(harm.performance, 2)}%.`,
      secret?.damageDice && secret.damageDice.length <= 12 && `🎲 Damage dice: ${diceSum(secret.damageDice)}`,
    ],
  };
}

const intLine = ({ sides, face, target }: IntRoll): string => `🎲 d${sides}: **${face}**, needing ${target} or less`;

export const memberStory = (name: string, { leader }: Team): Story => ({
  title: '👥 In a team',
  tone: 'neutral',
  text: `${bold(name)} has joined ${bold(leader)}, who rolls for the team. Press Leave to work alone.`,
});

/** In the order of their dice. */
export const teamLine = ({ leader, members }: Team): string =>
  `👥 The team: ${[leader, ...members].map(bold).join(', ')}`;

export const EXP_STORIES: Stories<keyof ExpEvents> = {
  'aid-roll': stepStory,

  'aid-theatrical'({ shown, secret, character }) {
    const workings = [secret && intLine(secret.roll) + enteredMark(secret)];
    return shown.success
      ? { title: '🏆 Identified', tone: 'good', text: `${who(character)} sees what it is.`, workings }
      : {
          title: '🤔 Baffled',
          tone: 'neutral',
          text: `${who(character)} can make nothing of it, and gets no second theatrical roll.`,
          workings,
        };
  },

  'aid-switch-off'(event) {
    const { success, roll } = event.shown;
    const actor = who(event.character);
    const workings = [roll && intLine(roll) + enteredMark(event.shown)];
    return success
      ? { title: '🔌 Switched off', tone: 'good', text: `${actor} finds the way to stop it.`, workings }
      : {
          title: '⚡ No luck',
          tone: 'wary',
          text: `${actor} fails to switch it off. Each persona gets one try for each activation.`,
          workings,
        };
  },

  'aid-take-over': ({ shown, character, other }) => ({
    title: '🤝 Taking over',
    tone: 'odd',
    text: `${who(character)} carries on from ${placeName(shown.circle)}, and ${who(other)} is back at Start.`,
  }),

  'aid-step-aside': ({ character, other }) => ({
    title: '🤝 Handed over',
    tone: 'neutral',
    text: `${who(character)} makes way for ${who(other)}.`,
  }),

  'aid-witness': ({ shown, character, other }) => ({
    title: '🏆 Identified',
    tone: 'good',
    text: shown.inTeam
      ? `${who(character)} worked it out with ${who(other)}.`
      : shown.otherId
        ? `${who(character)} saw ${who(other)} set it off, and has no more doubts.`
        : `It has already gone off, so ${who(character)} needs no roll.`,
  }),

  'aid-team'({ shown, character, other }) {
    const [leader, member] = [who(character), who(other)];
    const texts = {
      joined: `${member} joins ${leader}, adds a die to each roll, and shares the answer and the danger.`,
      left: `${member} leaves ${leader}’s team.`,
      disbanded: `${leader} breaks up the team.`,
    };
    return {
      title: `👥 ${shown.change === 'joined' ? 'Joining in' : 'Parting ways'}`,
      tone: 'odd',
      text: texts[shown.change],
    };
  },
};
