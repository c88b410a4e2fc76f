import type { ProposalView } from '../game/proposals.ts';
import { button, controlId } from './controls.ts';
import type { Layout } from './games.ts';
import { doingLine } from './story.ts';
import { bold, joinLines, signed } from './text.ts';

export const proposalButtons = ({ card, modifier }: ProposalView, tag = '') => [
  button(`${tag}Allow ${signed(modifier)}`, controlId('allow', { ...card, allowed: true }), 'yes'),
  button(`${tag}Roll without it`, controlId('allow', { ...card, allowed: false }), 'danger'),
];

/** With the `place`, for the inbox. */
export const proposalText = ({ modifier, reason }: ProposalView, who: string, place?: string): string =>
  joinLines(
    `${who} asks for **${signed(modifier)}** on a roll${place ? ` at ${bold(place)}` : ''}.`,
    doingLine(reason),
  );

export const proposalLayout = (proposal: ProposalView, name: string): Layout => ({
  callsGm: true,
  instead: {
    title: '⏳ Waiting for the GM',
    tone: 'gm',
    text: joinLines(proposalText(proposal, bold(name)), '', 'GM: do they get it? The roll goes ahead either way.'),
  },
  buttons: [...proposalButtons(proposal), button('Withdraw', controlId('retract', proposal.card))],
});
