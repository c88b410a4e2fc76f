import { cardIn } from '../../src/cards/controls.ts';
import type { Message } from '../../src/cards/message.ts';
import { control, type Values } from '../../src/discord/definitions.ts';
import { changeApproach, joinExperiment, type TryOptions, tryDevice } from '../../src/game/gurps/experiment.ts';
import { type Ruled, ruleOnRequest, withdraw } from '../../src/game/gurps/rulings.ts';
import type { Turn } from '../../src/game/turn.ts';
import { cardFor, inPlace } from '../replies.ts';
import { distance, level, skill } from './options.ts';

const approachForm = { 'known-skill': skill, skill, level, distance };

const approachIn = (answers: Values<typeof approachForm>): TryOptions => ({
  ...answers,
  skill: answers.skill ?? answers['known-skill'],
});

/** Each is a new message, since an edit pings nobody and the player has been waiting. */
export const resultsOf = (turn: Turn, { artifactId, rolled, turnedAway }: Ruled): Message[] => [
  ...rolled.map((characterId) => cardFor(turn, { artifactId, characterId }, { pingPlayer: true })),
  ...turnedAway.map((characterId) =>
    cardFor(
      turn,
      { artifactId, characterId },
      { pingPlayer: true, text: 'The GM has ruled, but it takes no rolls now.' },
    ),
  ),
];

export const enigmaControls = {
  again: control(
    (turn, args, answers) => cardFor(turn, tryDevice(turn, cardIn(args), approachIn(answers))),
    approachForm,
  ),

  approach: control(
    (turn, args, answers) => cardFor(turn, changeApproach(turn, cardIn(args), approachIn(answers))),
    approachForm,
  ),

  'join-gurps': control(
    (turn, [artifactId = ''], answers) => cardFor(turn, joinExperiment(turn, artifactId, approachIn(answers))),
    approachForm,
  ),

  rule: control((turn, args) => {
    const card = cardIn(args);
    const [skillIndex, fits] = args.slice(3);
    const ruled = ruleOnRequest(turn, card, Number(skillIndex), fits === 'yes');
    // A hunch may wait on more skills, and its card moves on to the next.
    const stillWaits = ![...ruled.rolled, ...ruled.turnedAway].includes(card.characterId);
    return [...(stillWaits ? [inPlace(cardFor(turn, card))] : []), ...resultsOf(turn, ruled)];
  }),

  withdraw: control((turn, args) => inPlace(cardFor(turn, withdraw(turn, cardIn(args)), { text: 'Withdrawn.' }))),
};
