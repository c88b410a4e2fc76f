import { ButtonStyle } from 'discord.js';
import type { MysteryView } from '../../game/views/mystery.ts';
import type { ArtifactView } from '../../game/views/player.ts';
import type { Fact } from '../../model/events.ts';
import { button, controlId, type MaybeButton, menu, present } from '../controls.ts';
import type { Section } from '../embed.ts';
import type { Row } from '../message.ts';
import { knownSoFar } from '../story.ts';
import { joinParts, type MaybeText, plain, small } from '../text.ts';

// What a puzzle adds to the table's card and to a character's. All of it has to fit on a phone.

/** The menu of experiments takes their room. */
const FACTS_BESIDE_A_PUZZLE = 2;

/** The possibilities and the evidence. Nothing is crossed off, since that is the game. */
export function puzzleSection(mystery: MysteryView, facts: Fact[] = []): Section {
  const { stage, possibilities, evidence } = mystery;
  const telling = facts.filter(({ kind }) => kind !== 'control' && kind !== 'power-switch');
  if (stage === 'over') return knownSoFar([]);
  if (stage === 'answered') {
    const settled = telling.filter(({ kind }) => kind !== 'theory');
    return knownSoFar(settled.sort((a, b) => Number(b.kind === 'truth') - Number(a.kind === 'truth')));
  }
  return {
    name: 'It does one of these',
    lines: [
      ...possibilities.map((line) => small(`• ${plain(line)}`)),
      evidence.length > 0 && `**Evidence:** ${plain(joinParts(...evidence))}`,
      ...knownSoFar(telling.slice(0, hasMenu(mystery) ? 0 : FACTS_BESIDE_A_PUZZLE)).lines.map(small),
    ],
  };
}

const hasMenu = ({ stage, toSpend }: MysteryView): boolean => stage === 'open' && toSpend > 0;

export function experimentMenu({ id: artifactId, locked }: ArtifactView, mystery: MysteryView): Row[] {
  const { toSpend, untried, evidenceId: seen } = mystery;
  if (!hasMenu(mystery) || locked) return [];
  const options = untried.map(({ label, scene }) => ({ label, value: label, description: scene }));
  return [menu(`🧪 Pick an experiment (${toSpend} to spend)`, controlId('experiment', { artifactId, seen }), options)];
}

export const guessButton = (artifactId: string, seen = '', main = false) =>
  button('Guess', controlId('guess', { artifactId, seen }), main ? 'main' : 'plain');

const stopButton = (artifactId: string, main: boolean) =>
  button('Stop here', controlId('open', { artifactId }), main ? 'yes' : 'plain');

const subdued = (each: MaybeButton): MaybeButton =>
  each && (each.style === ButtonStyle.Primary ? { ...each, style: ButtonStyle.Secondary } : each);

interface Offer {
  /** The game's own buttons, the one that rolls first. */
  play: MaybeButton[];
  /** For other players, on a character's card. */
  myTurn?: MaybeButton;
  hasCompany: boolean;
  take: MaybeButton;
  rolls: boolean;
  offersGivingUp: boolean;
}

/** The game's own buttons, with the puzzle's among them. Whatever is best done next stands out. */
export function puzzleButtons({ id, locked }: ArtifactView, mystery: MysteryView, offer: Offer): MaybeButton[] {
  const { stage, usable, mayGuess, untried, evidenceId } = mystery;
  if (stage === 'over') return [button('Open it', controlId('open', { artifactId: id }), 'yes')];
  // Taking it ends the mystery too. Only those who cannot use it need another way to stop.
  const stop = offer.take && offer.offersGivingUp && offer.hasCompany && stopButton(id, false);
  if (stage === 'answered') return [offer.take || stopButton(id, true), ...offer.play.map(subdued), offer.myTurn, stop];

  const isGuessNext = mayGuess && !hasMenu(mystery) && (untried.length === 0 || !offer.rolls);
  const guess = !locked && (mayGuess || offer.hasCompany) && guessButton(id, evidenceId, isGuessNext);
  const [roll, ...rest] = present(usable || isGuessNext || hasMenu(mystery) ? offer.play.map(subdued) : offer.play);
  if (usable) return [offer.take || stopButton(id, !mayGuess), guess, roll, offer.myTurn, stop, ...rest];
  const giveUp = offer.offersGivingUp && button('Give up', controlId('open', { artifactId: id }));
  // Under the menu there is room for one row. The rest are back once the experiment has been made.
  if (hasMenu(mystery)) return [roll, guess, offer.myTurn || giveUp || rest[0]];
  return [roll, guess, ...rest.slice(0, 1), offer.myTurn, giveUp, ...rest.slice(1)];
}

/** The real choice, in a line, for a character who can still roll. */
export function choiceLine(mystery: MysteryView, mayTake: boolean): MaybeText {
  const stop = `It can be used now. ${mayTake ? 'Take it' : 'Stop here'}, or roll on to`;
  const { stage, usable, mayGuess, untried } = mystery;
  if (stage === 'over') return undefined;
  if (stage === 'answered') return `${stop} master it and risk a wreck.`;
  if (usable) return `${stop} learn more and risk a wreck.`;
  if (hasMenu(mystery)) return undefined;
  if (!mayGuess) return 'No guess left. The dice can still solve it.';
  return `Guess now, or risk ${untried.length > 0 ? 'a roll for more' : 'another roll'}.`;
}
