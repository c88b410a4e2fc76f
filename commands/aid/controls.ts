import type { Arguments } from '../../src/cards/controls.ts';
import { handoverCard, isPlainStep } from '../../src/cards/exp/card.ts';
import type { Message } from '../../src/cards/message.ts';
import { progressCard } from '../../src/cards/progress.ts';
import { type Controls, control, option, required } from '../../src/discord/definitions.ts';
import type { Played } from '../../src/game/actor.ts';
import { findArtifact } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { joinChart, rollOnChart, setPace } from '../../src/game/exp/flowchart.ts';
import { askToTakeOver, vouch } from '../../src/game/exp/handover.ts';
import { rollTheatrical, switchOff } from '../../src/game/exp/int-rolls.ts';
import { progressView } from '../../src/game/views/player.ts';
import { choice } from '../../src/model/kinds.ts';
import { PACES } from '../../src/rules/exp/adjustments.ts';
import { persona, personaIn } from '../options.ts';
import { cardFor, inPlace, tableFor } from '../replies.ts';

const FRESH_FOR = 15 * 60 * 1000;

/** A step redraws its card, unless that would bury an endpoint or happen far up the channel. */
export function stepReply(context: Context, played: Played, wasPlainStep = false): Message[] {
  const view = progressView(context, played);
  const isFresh = context.now - (context.cardPostedAt ?? 0) <= FRESH_FOR;
  const card = { ...progressCard(view), inPlace: isFresh && wasPlainStep && isPlainStep(view.trail.at(-1)) };
  // When a weapon's discharge has taught the others something, the artifact's card follows to say what.
  return played.witnessed
    ? [card, tableFor(context, findArtifact(context, played), 'Everyone at it saw that.')]
    : [card];
}

const rollControl = (keepRolling: boolean) =>
  control((context, args: Arguments<'roll'>, answers) => {
    const played = rollOnChart(context, args, { persona: personaIn(answers), keepRolling });
    return stepReply(context, played, args.mayRedraw);
  }, persona);

export const aidControls = {
  roll: rollControl(false),
  run: rollControl(true),

  pace: control((context, args, values) => inPlace(cardFor(context, setPace(context, args, values.choice))), {
    choice: required(option(choice(PACES), 'The new pace')),
  }),

  'join-exp': control(
    (context, { artifactId }, answers) => stepReply(context, joinChart(context, artifactId, personaIn(answers))),
    persona,
  ),

  theatrical: control(
    (context, { artifactId }, answers) => cardFor(context, rollTheatrical(context, { artifactId }, personaIn(answers))),
    persona,
  ),

  off: control((context, args, answers) => cardFor(context, switchOff(context, args, personaIn(answers))), persona),

  'off-mine': control(
    (context, { artifactId }, answers) => cardFor(context, switchOff(context, { artifactId }, personaIn(answers))),
    persona,
  ),

  'take-over': control((context, args) => {
    const outcome = askToTakeOver(context, args);
    return 'newcomer' in outcome ? handoverCard(outcome) : cardFor(context, outcome);
  }),

  vouch: control((context, args) => cardFor(context, vouch(context, args, args.newcomerId), { pingPlayer: true })),
} satisfies Partial<Controls>;
