import type { Message } from '../../src/cards/message.ts';
import { type Controls, control, type Values } from '../../src/discord/definitions.ts';
import type { Context } from '../../src/game/context.ts';
import { changeApproach, joinExperiment, type TryOptions, tryDevice } from '../../src/game/gurps/experiment.ts';
import { type Ruled, ruleOnRequest, withdraw } from '../../src/game/gurps/rulings.ts';
import { cardFor, inPlace } from '../replies.ts';
import { distance, level, skill } from './options.ts';

const approachForm = { 'known-skill': skill, skill, level, distance };

const approachIn = (answers: Values<typeof approachForm>): TryOptions => ({
  ...answers,
  skill: answers.skill ?? answers['known-skill'],
});

/** Each is a new message, since an edit pings nobody and the player has been waiting. */
export const resultsOf = (context: Context, { artifactId, rolled, turnedAway }: Ruled): Message[] => [
  ...rolled.map((characterId) => cardFor(context, { artifactId, characterId }, { pingPlayer: true })),
  ...turnedAway.map((characterId) =>
    cardFor(
      context,
      { artifactId, characterId },
      { pingPlayer: true, text: 'The GM has ruled, but it takes no rolls now.' },
    ),
  ),
];

export const enigmaControls = {
  again: control(
    (context, args, answers) => cardFor(context, tryDevice(context, args, approachIn(answers))),
    approachForm,
  ),

  approach: control(
    (context, args, answers) => cardFor(context, changeApproach(context, args, approachIn(answers))),
    approachForm,
  ),

  'join-gurps': control(
    (context, { artifactId }, answers) => cardFor(context, joinExperiment(context, artifactId, approachIn(answers))),
    approachForm,
  ),

  rule: control((context, { skillIndex, fits, ...card }) => {
    const ruled = ruleOnRequest(context, card, skillIndex, fits);
    // A hunch may wait on more skills, and its card moves on to the next.
    const stillWaits = ![...ruled.rolled, ...ruled.turnedAway].includes(card.characterId);
    return [...(stillWaits ? [inPlace(cardFor(context, card))] : []), ...resultsOf(context, ruled)];
  }),

  withdraw: control((context, args) => inPlace(cardFor(context, withdraw(context, args), { text: 'Withdrawn.' }))),
} satisfies Partial<Controls>;
