import type { Gm } from '../../game/context.ts';
import type { PutGuess } from '../../game/mysteries/gm-guesses.ts';
import { button, buttons, controlId } from '../controls.ts';
import { embed } from '../embed.ts';
import { asUser, calling, type Message } from '../message.ts';
import type { Story } from '../story.ts';
import { bold, joinParts } from '../text.ts';
import { guessStory, inQuotes, verdictStory } from './stories.ts';

function verdictButtons({ artifact, character, event }: PutGuess, tag = '') {
  const on = { artifactId: artifact.id, characterId: character.id, event };
  return [
    button(`${tag}Right`, controlId('verdict', { ...on, right: true }), 'yes'),
    button(`${tag}Not yet`, controlId('verdict', { ...on, right: false })),
  ];
}

const told = ({ artifact, character }: PutGuess, { title, tone, text }: Story, footer?: string) =>
  embed({ heading: joinParts(character.name, artifact.name), title, tone, body: text, footer });

/** With no `gms`, it has been answered. */
export function guessCard(guess: PutGuess, gms?: Gm[]): Message {
  const story = guessStory(guess.character.name, guess.answer);
  const view = controlId('gm-view', { artifactId: guess.artifact.id, characterId: guess.character.id });
  return {
    ...calling(gms ?? []),
    embed: told(guess, story, gms && 'Waiting for the GM'),
    rows: gms ? buttons(...verdictButtons(guess), button('GM view', view)) : [],
  };
}

export const notYetCard = (guess: PutGuess): Message => ({
  ...calling([asUser(guess.character.userId)]),
  embed: told(guess, verdictStory(guess.character.name, guess.answer, false)),
});

export const guessInInbox = (guess: PutGuess, tag: string) => ({
  text: `${tag}${bold(guess.character.name)} guesses at ${bold(guess.artifact.name)}: ${inQuotes(guess.answer)}`,
  buttons: verdictButtons(guess, tag),
});
