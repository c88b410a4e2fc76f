import type { EventView } from '../../game/views/events.ts';
import { count, rounded } from '../../model/units.ts';
import { rollLine } from '../gurps/stories.ts';
import { enteredMark, type Story, who } from '../story.ts';
import { modifierList } from '../text.ts';

export const chargesText = (charges: number | undefined) =>
  charges !== undefined && `${charges === 0 ? 'No charges' : count(charges, 'charge')} left`;

function passedStory({ shown: { how }, character, other }: EventView<'find-passed'>): Story {
  const holder = who(character);
  const stories = {
    taken: ['Taken', `${holder} takes it.`],
    given: ['Handed over', `${who(other)} gives it to ${holder}, and shows how it works.`],
    assigned: ['It changes hands', `The GM rules that ${holder} holds it.`],
    'put-down': ['Put down', `${holder} puts it down.`],
  };
  const [title, text] = stories[how];
  return { title: `🎒 ${title}`, tone: 'good', text };
}

function useStory({ shown, character }: EventView<'find-use'>): Story {
  const { skill, weapon, performance = 100, charges } = shown;
  const fails = skill?.roll.success === false;
  return {
    title: fails ? '💨 It does not go as planned' : weapon ? '💥 It works' : '✨ It works',
    tone: fails ? 'wary' : 'good',
    text: `${who(character)} ${fails ? 'tries it, and fails' : 'uses it'}${weapon ? `, for **${weapon.damage} damage**` : ''}.`,
    workings: [
      skill && rollLine(skill, skill.roll) + enteredMark(shown),
      !!skill?.modifiers.length && `➕ From ${skill.level}: ${modifierList(skill.modifiers)}`,
      weapon && `🎲 Damage roll: ${weapon.rolled}${enteredMark(shown)}`,
      performance !== 100 && `🔧 It works at ${rounded(performance, 2)}% of its full performance.`,
      charges !== undefined && `🔋 ${chargesText(charges)}`,
    ],
  };
}

export const FIND_STORIES = { 'find-passed': passedStory, 'find-use': useStory };
