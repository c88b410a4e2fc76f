import { DISTANCE_NAMES } from '../../game/gurps/approach.ts';
import type { ProgressView, Status } from '../../game/views/player.ts';
import type { CardId } from '../../model/progress.ts';
import { button, onCard } from '../controls.ts';
import type { Layout } from '../layout.ts';
import { myTurnButton } from '../notices.ts';
import { bold, count, plain } from '../text.ts';

type GurpsStatus = Extract<Status, { game: 'gurps' }>;

export const rulingButtons = (card: CardId, skillIndex: number, prefix = '') => [
  button(`${prefix}Fits`, onCard('rule', card, skillIndex, 'yes'), 'yes'),
  button(`${prefix}Doesn't fit`, onCard('rule', card, skillIndex, 'no'), 'danger'),
];

export function gurpsSummary({ attempts, mastered, primary, waiting }: GurpsStatus): string {
  const grasp = { none: '', penalty: ', can use it at −4', full: ', can use it' }[primary];
  return `${count(attempts, 'attempt')}${mastered ? ', solved it' : grasp}${waiting ? ', waiting for the GM' : ''}`;
}

function waitingLayout({ card, character }: ProgressView, waiting: NonNullable<GurpsStatus['waiting']>): Layout {
  const { skills, skillIndex, forHunch } = waiting;
  const skill = bold(skills[skillIndex] ?? '');
  const wish = forHunch ? `wants a hunch about ${plain(skills.join(', '))}` : `wants to try ${skill}`;
  return {
    instead: {
      title: '⏳ Waiting for the GM',
      tone: 'gm',
      text: `${bold(character.name)} ${wish}.\n\nGM: would ${skill} work something with a similar purpose? Players will not see your answer.`,
    },
    buttons: [...rulingButtons(card, skillIndex), button('Withdraw', onCard('withdraw', card))],
  };
}

export function gurpsLayout(view: ProgressView, status: GurpsStatus): Layout {
  const { artifact, card, trail } = view;
  const { skill, distance, attempts, mastered, waiting } = status;
  const latest = trail.at(-1);
  const isAttempt = latest?.type === 'enigma-attempt' && latest.shown.outcome !== 'wrong-skill';
  const standing = [
    isAttempt && !waiting ? `Attempt ${latest.shown.attempt}` : count(attempts, 'attempt'),
    distance !== 'hands' && DISTANCE_NAMES[distance],
  ];
  if (artifact.destroyed) return { standing, buttons: [] };
  if (waiting) return { ...waitingLayout(view, waiting), standing };

  const wrongSkill = latest?.type === 'enigma-attempt' && !isAttempt;
  return {
    standing,
    buttons: [
      skill !== null && button('Try again', onCard('again', card), mastered || wrongSkill ? 'plain' : 'main'),
      button(
        skill === null ? 'Pick a skill' : 'Change approach',
        onCard('approach', card),
        skill === null || wrongSkill ? 'main' : 'plain',
      ),
      myTurnButton(artifact),
    ],
  };
}
