import type { EventView } from '../../game/views/events.ts';
import { type Story, who } from '../story.ts';
import { plain } from '../text.ts';

export const inQuotes = (answer: string): string => `“${plain(answer)}”`;

const experimentStory = ({ shown: { label, scene, result, isYes } }: EventView<'experiment'>): Story => ({
  title: `🧪 ${label}`,
  tone: 'odd',
  text: `*${plain(scene)}* ${plain(result)} **${isYes ? 'Yes' : 'No'}.**`,
});

function puzzleGuessStory({ shown: { answer, right, fact = '' }, character }: EventView<'puzzle-guess'>): Story {
  const guess = `${who(character)} guesses ${inQuotes(answer)}`;
  return right
    ? { title: '🎉 That is it', tone: 'good', text: `${guess}, and is right.` }
    : { title: '❌ Not that', tone: 'wary', text: `${guess}, but the evidence rules that out: **${plain(fact)}**.` };
}

export const guessStory = (character: string | null, answer: string): Story => ({
  title: '💭 A guess',
  tone: 'odd',
  text: `${who(character)} guesses ${inQuotes(answer)}`,
});

export const verdictStory = (character: string | null, answer: string, right: boolean): Story => ({
  title: right ? '🎉 That is it' : '🤔 Not yet',
  tone: right ? 'good' : 'gm',
  text: `${who(character)} guessed ${inQuotes(answer)}, and the GM says: ${right ? 'right' : 'not yet'}.`,
});

export const MYSTERY_STORIES = {
  experiment: experimentStory,
  'puzzle-guess': puzzleGuessStory,
  guess: ({ character, shown }: EventView<'guess'>) => guessStory(character, shown.answer),
  verdict: ({ character, shown }: EventView<'verdict'>) => verdictStory(character, shown.answer, shown.right),
};
