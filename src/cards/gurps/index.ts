import type { Status } from '../../game/games.ts';
import { DISTANCE_NAMES } from '../../game/gurps/approach.ts';
import type { GmView } from '../../game/views/gm.ts';
import type { ProgressView } from '../../game/views/player.ts';
import type { CardId } from '../../model/state.ts';
import { button, controlId } from '../controls.ts';
import type { GameCards, GmLayout, Layout } from '../games.ts';
import { bold, count, joinLines, joinParts, plain, signed } from '../text.ts';
import { forecastSections, warnings } from './odds.ts';

const GADGETEER = { no: '', yes: 'Gadgeteer', quick: 'Quick Gadgeteer' };
const WRITING = { none: '', labels: 'It has labels', manual: 'It comes with a manual' };

const myTurn = (artifactId: string, main = false) =>
  button('My turn', controlId('join-gurps', { artifactId }), main ? 'main' : 'plain');

const rulingButtons = (card: CardId, skillIndex: number, tag = '') => [
  button(`${tag}Fits`, controlId('rule', { ...card, skillIndex, fits: true }), 'yes'),
  button(`${tag}Doesn't fit`, controlId('rule', { ...card, skillIndex, fits: false }), 'danger'),
];

function waitingLayout({ card, character }: ProgressView, waiting: NonNullable<Status<'gurps'>['waiting']>): Layout {
  const { skills, skillIndex, forHunch } = waiting;
  const skill = bold(skills[skillIndex] ?? '');
  const wish = forHunch ? `wants a hunch about ${plain(skills.join(', '))}` : `wants to try ${skill}`;
  return {
    callsGm: true,
    instead: {
      title: '⏳ Waiting for the GM',
      tone: 'gm',
      text: `${bold(character.name)} ${wish}.\n\nGM: would ${skill} work something with a similar purpose? Players will not see your answer.`,
    },
    buttons: [...rulingButtons(card, skillIndex), button('Withdraw', controlId('withdraw', card))],
  };
}

function layout(view: ProgressView<'gurps'>): Layout {
  const { artifact, card, trail, status } = view;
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
      skill !== null && button('Try again', controlId('again', card), mastered || wrongSkill ? 'plain' : 'main'),
      button(
        skill === null ? 'Pick a skill' : 'Change approach',
        controlId('approach', card),
        skill === null || wrongSkill ? 'main' : 'plain',
      ),
      myTurn(artifact.id),
    ],
  };
}

function gmLayout({ artifact, focus }: GmView<'gurps'>): GmLayout {
  const ruled = (label: string, fits: boolean) => {
    const skills = artifact.condition.rulings.filter((each) => each.fits === fits).map(({ skill }) => skill);
    return skills.length > 0 && `${label}: ${plain(skills.join(', '))}`;
  };
  const state = [ruled('Fits', true), ruled('Doesn’t fit', false)];
  if (!focus) return { state, character: [], odds: [], urgent: [], buttons: [] };

  const { card, forecast, status, progress } = focus;
  const { usedRows, forcedRow } = progress;
  return {
    state,
    character: [
      usedRows.length > 0 &&
        `Has had ${usedRows.length === 1 ? 'row' : 'rows'} ${usedRows.toSorted((a, b) => a - b).join(', ')}`,
      forcedRow !== null && `The next attempt is fixed at **row ${forcedRow}**.`,
      ...warnings(forecast),
    ],
    odds: forecast ? forecastSections(forecast) : [],
    urgent: status.waiting ? rulingButtons(card, status.waiting.skillIndex) : [],
    buttons: [button('Force a row', controlId('force', card)), button('Set…', controlId('set', card))],
  };
}

export const gurpsCards: GameCards<'gurps'> = {
  myTurn,
  layout,
  gmLayout,
  sheetLine: ({ iq, tl, dangerSense, intuition, gadgeteer, skills }) =>
    joinParts(
      `IQ ${iq}`,
      tl !== null && `TL ${tl}`,
      dangerSense && 'Danger Sense',
      intuition && 'Intuition',
      GADGETEER[gadgeteer],
      count(skills.length, 'skill'),
    ),
  traits: ({ labels, manualFound, complexity }) => [
    manualFound ? 'A manual has been found' : WRITING[labels],
    !!complexity && `Complexity ${signed(complexity)}`,
  ],
  summary({ attempts, mastered, primary, waiting }) {
    const grasp = { none: '', penalty: ', can use it at −4', full: ', can use it' }[primary];
    return `${count(attempts, 'attempt')}${mastered ? ', solved it' : grasp}${waiting ? ', waiting for the GM' : ''}`;
  },
  tableButtons: ({ id }) => [myTurn(id, true)],
  inboxEntry: ({ skill, skillIndex, characterName, card, forecast }, artifact, tag) => ({
    text: joinLines(
      `${tag}Does ${bold(skill)} fit, for ${bold(characterName)} at ${bold(artifact.name)}?`,
      ...warnings(forecast),
    ),
    buttons: rulingButtons(card, skillIndex, tag),
  }),
};
