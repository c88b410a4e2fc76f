import { cardIn } from '../../src/cards/controls.ts';
import { handoverCard, isPlainStep } from '../../src/cards/exp/card.ts';
import type { Message } from '../../src/cards/message.ts';
import { progressCard } from '../../src/cards/progress.ts';
import { control, option, required } from '../../src/discord/definitions.ts';
import { findArtifact } from '../../src/game/artifacts.ts';
import { joinChart, rollOnChart, setPace } from '../../src/game/exp/flowchart.ts';
import { askToTakeOver, vouch } from '../../src/game/exp/handover.ts';
import { rollTheatrical, switchOff } from '../../src/game/exp/int-rolls.ts';
import type { Played } from '../../src/game/seat.ts';
import type { Turn } from '../../src/game/turn.ts';
import { progressView } from '../../src/game/views/player.ts';
import { choice } from '../../src/model/kinds.ts';
import { PACES } from '../../src/rules/exp/adjustments.ts';
import { persona, personaIn } from '../options.ts';
import { cardFor, inPlace, tableFor } from '../replies.ts';

const FRESH_FOR = 15 * 60 * 1000;

/** A step redraws its card, unless that would bury an endpoint or happen far up the channel. */
export function stepReply(turn: Turn, played: Played, wasPlainStep = false): Message[] {
  const view = progressView(turn, played);
  const isFresh = turn.now - (turn.cardPostedAt ?? 0) <= FRESH_FOR;
  const card = { ...progressCard(view), inPlace: isFresh && wasPlainStep && isPlainStep(view.trail.at(-1)) };
  // When a weapon's discharge has taught the others something, the artifact's card follows to say what.
  return played.witnessed ? [card, tableFor(turn, findArtifact(turn, played), 'Everyone at it saw that.')] : [card];
}

const rollControl = (keepRolling: boolean) =>
  control((turn, args, answers) => {
    const played = rollOnChart(turn, cardIn(args), { persona: personaIn(answers), keepRolling });
    return stepReply(turn, played, args[3] === 'step');
  }, persona);

export const aidControls = {
  roll: rollControl(false),
  run: rollControl(true),

  pace: control((turn, args, values) => inPlace(cardFor(turn, setPace(turn, cardIn(args), values.choice))), {
    choice: required(option(choice(PACES), 'The new pace')),
  }),

  'join-exp': control(
    (turn, [artifactId = ''], answers) => stepReply(turn, joinChart(turn, artifactId, personaIn(answers))),
    persona,
  ),

  theatrical: control(
    (turn, [artifactId = ''], answers) => cardFor(turn, rollTheatrical(turn, { artifactId }, personaIn(answers))),
    persona,
  ),

  off: control((turn, args, answers) => cardFor(turn, switchOff(turn, cardIn(args), personaIn(answers))), persona),

  'off-mine': control(
    (turn, [artifactId = ''], answers) => cardFor(turn, switchOff(turn, { artifactId }, personaIn(answers))),
    persona,
  ),

  'take-over': control((turn, args) => {
    const outcome = askToTakeOver(turn, cardIn(args));
    return 'newcomer' in outcome ? handoverCard(outcome) : cardFor(turn, outcome);
  }),

  vouch: control((turn, args) => cardFor(turn, vouch(turn, cardIn(args), args[3] ?? ''), { pingPlayer: true })),
};
