import { ButtonStyle } from 'discord.js';
import type { MysteryView } from '../../game/views/mystery.ts';
import type { ArtifactView } from '../../game/views/player.ts';
import { button, controlId, type MaybeButton, menu, present } from '../controls.ts';
import type { Section } from '../embed.ts';
import type { Row } from '../message.ts';
import { joinParts, type MaybeText, plain } from '../text.ts';

// What a puzzle adds to the table's card and to a character's.

/** Nothing is crossed off, since that is the game. */
export function puzzleSections({ stage, possibilities, evidence }: MysteryView, choice?: MaybeText): Section[] {
  if (stage !== 'open') return [{ name: 'Your choice', lines: [choice] }];
  return [
    { name: 'It does one of these', lines: possibilities.map((line) => `-# • ${plain(line)}`) },
    { name: 'Evidence', lines: [plain(joinParts(...evidence)) || (choice && 'None yet'), choice] },
  ];
}

export function experimentMenu({ id: artifactId, locked }: ArtifactView, mystery: MysteryView): Row[] {
  const { stage, toSpend, untried, evidenceId: seen } = mystery;
  if (stage !== 'open' || toSpend === 0 || locked) return [];
  const options = untried.map(({ label, scene }) => ({ label, value: label, description: scene }));
  const prompt = toSpend > 1 ? `🧪 Pick an experiment (${toSpend} to spend)` : '🧪 Pick an experiment';
  return [menu(prompt, controlId('experiment', { artifactId, seen }), options)];
}

export const guessButton = (artifactId: string, seen = '', main = false) =>
  button('Guess', controlId('guess', { artifactId, seen }), main ? 'main' : 'plain');

const stopButton = (artifactId: string, main: boolean) =>
  button('Stop here', controlId('open', { artifactId }), main ? 'yes' : 'plain');

const subdued = (each: MaybeButton): MaybeButton =>
  each && (each.style === ButtonStyle.Primary ? { ...each, style: ButtonStyle.Secondary } : each);

/** The game's own buttons, with the puzzle's among them. The most important come first, and one is the main one. */
export function puzzleButtons(
  { id }: ArtifactView,
  mystery: MysteryView,
  own: MaybeButton[],
  rolls: boolean,
): MaybeButton[] {
  const { stage, usable, mayGuess, toSpend, untried, evidenceId } = mystery;
  if (stage === 'over') return [button('Open it', controlId('open', { artifactId: id }), 'yes')];
  if (stage === 'answered') return [stopButton(id, true), ...own.map(subdued)];

  const isGuessNext = mayGuess && toSpend === 0 && (untried.length === 0 || !rolls);
  const guess = mystery.offersGuess && guessButton(id, evidenceId, isGuessNext);
  const [roll, ...rest] = present(usable || isGuessNext || toSpend > 0 ? own.map(subdued) : own);
  if (usable)
    return mayGuess ? [guess, stopButton(id, false), roll, ...rest] : [stopButton(id, true), guess, roll, ...rest];
  return [roll, guess, ...rest];
}

export const giveUpButton = (artifactId: string, { stage, usable }: MysteryView) =>
  stage === 'open' && !usable && button('Give up', controlId('open', { artifactId }));

/** The real choice, in a line. */
export function choiceLine({ stage, usable, mayGuess, toSpend, untried }: MysteryView, rolls: boolean): MaybeText {
  if (stage === 'over' || !rolls) return undefined;
  if (usable) return '⚖️ It can be used now. **Stop here**, or roll on to master it and risk a wreck.';
  if (!mayGuess) return '⚖️ Your guess is spent, but the dice can still crack it.';
  if (toSpend > 0) return undefined;
  return `⚖️ **Guess** now, or roll ${untried.length > 0 ? 'for more evidence' : 'on'} and risk it.`;
}
