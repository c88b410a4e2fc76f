import { changeText } from '../src/cards/acts.ts';
import type { Controls } from '../src/discord/definitions.ts';
import { answerProposal, withdrawProposal } from '../src/game/proposals.ts';
import { cardFor, inPlace, inPlaceOfWait, tableFor } from './replies.ts';

export const proposalControls = {
  allow: (context, { allowed, ...card }) => {
    const { change, artifact, witnessed } = answerProposal(context, card, allowed);
    const news = changeText(change);
    const result = inPlaceOfWait(context, cardFor(context, card, { text: news, pingPlayer: true }), news);
    return witnessed ? [...result, tableFor(context, artifact, 'Others have learnt from that roll too.')] : result;
  },

  retract: (context, card) => inPlace(cardFor(context, withdrawProposal(context, card), { text: 'Withdrawn.' })),
} satisfies Partial<Controls>;
