import type { HandoverRequest, SettledRequest } from '../../game/exp/handover.ts';
import { button, buttons, controlId } from '../controls.ts';
import { embed } from '../embed.ts';
import { asUser, type Message, notice, pinging } from '../message.ts';
import { bold, joinParts, plain } from '../text.ts';
import { placeName } from './stories.ts';

export function requestCard(request: HandoverRequest): Message {
  const { id, leaver, newcomer } = request;
  const withdraw = button('Withdraw', controlId('withdraw-handover', id));
  if (request.repeated) return notice(`${newcomer.name} has already asked ${leaver.name}.`, buttons(withdraw));
  return {
    ...pinging([asUser(leaver.userId)]),
    embed: embed({
      heading: joinParts(newcomer.name, request.artifactName),
      title: '🤝 Taking over?',
      tone: 'gm',
      body: `${bold(newcomer.name)} (at ${placeName(newcomer.position)}) wants to take over from ${bold(leaver.name)} (at ${placeName(leaver.position)}), who would go back to Start.\n\nDid ${plain(newcomer.name)} watch the whole time? ${plain(leaver.name)}’s player answers.`,
    }),
    rows: buttons(
      button('Confirm', controlId('confirm-handover', id), 'yes'),
      button('Decline', controlId('decline-handover', id)),
      withdraw,
    ),
  };
}

function endingOf({ ending, whyLapsed, leaver, newcomer }: SettledRequest): string {
  const request = `${newcomer.name}’s request to take over from ${leaver.name}`;
  return plain(ending === 'lapsed' ? `${request} has lapsed. ${whyLapsed}` : `${request} was ${ending}.`);
}

/** Takes the request's place, so that its buttons go. */
export const settledCard = (request: SettledRequest): Message => ({
  content: `🤝 ${endingOf(request)}`,
  inPlace: true,
});

/** An edit notifies nobody, so the asker is told in a message of her own. */
export const tellAsker = (request: SettledRequest): Message =>
  pinging(
    [asUser(request.newcomer.userId)],
    `${plain(request.newcomer.name)} does not take over: the request ${request.ending === 'lapsed' ? 'has lapsed' : 'was declined'}.`,
  );
