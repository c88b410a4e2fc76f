import type { Status } from '../../game/games.ts';
import { DISTANCE_NAMES } from '../../game/gurps/approach.ts';
import { rulingsInForce } from '../../game/gurps/fit.ts';
import type { GmView } from '../../game/views/gm.ts';
import type { ProgressView } from '../../game/views/player.ts';
import { GURPS } from '../../model/gurps.ts';
import type { CardId } from '../../model/state.ts';
import { count } from '../../model/units.ts';
import { button, controlId } from '../controls.ts';
import type { GameCards, GmLayout, Layout } from '../games.ts';
import { doingLine } from '../story.ts';
import { bold, joinLines, joinParts, plain, signed } from '../text.ts';
import { forecastSections, warnings } from './odds.ts';

const GADGETEER = { no: '', yes: 'Gadgeteer', quick: 'Quick Gadgeteer' };
const LUCK = { no: '', yes: 'Luck', extraordinary: 'Extraordinary Luck', ridiculous: 'Ridiculous Luck' };
const WRITING = { none: '', labels: 'It has labels', manual: 'It comes with a manual' };

const myTurn = (artifactId: string, main = false) =>
  button('My turn', controlId('join-gurps', { artifactId }), main ? 'main' : 'plain');

/** Several skills are ruled on together. With none left to rule on, either button lets the roll go ahead. */
function rulingButtons(card: CardId, [skillIndex = 0, another]: number[], tag = '') {
  if (another !== undefined) return [button(`${tag}Rule on the skills`, controlId('rule-all', card), 'yes')];
  return [
    button(`${tag}Fits`, controlId('rule', { ...card, skillIndex, fits: true }), 'yes'),
    button(`${tag}Doesn't fit`, controlId('rule', { ...card, skillIndex, fits: false }), 'danger'),
  ];
}

const inQuestion = ({ skills, unruled }: { skills: string[]; unruled: number[] }): string =>
  (unruled.length > 0 ? unruled : [0]).map((at) => bold(skills[at] ?? '')).join(', ');

type Wait = NonNullable<Status<'gurps'>['waiting']>;

function waitingLayout({ artifact, card, character }: ProgressView, wait: Wait): Layout {
  const { skills, via, unruled, forHunch, luck, held } = wait;
  const wish = forHunch
    ? `wants a hunch about ${plain(skills.join(', '))}`
    : `wants to try ${via ? `${plain(via)} as ` : ''}${inQuestion(wait)}${luck ? ', with Luck' : ''}`;
  const question = unruled.length > 1 ? `which of ${inQuestion(wait)} fit?` : `does ${inQuestion(wait)} fit?`;
  const release = artifact.paused ? 'a GM carries on' : 'it is unlocked';
  const next = held
    ? `The GM has ruled. The roll is made as soon as ${artifact.hidden ? 'it is revealed' : release}.`
    : `GM: ${question} A skill fits if it works some familiar device with a purpose like this one’s. Players will not see your answer.`;
  return {
    callsGm: !held,
    instead: {
      title: held ? '⏳ The roll is on hold' : '⏳ Waiting for the GM',
      tone: 'gm',
      text: joinLines(`${bold(character.name)} ${wish}.`, doingLine(wait.doing), '', next),
    },
    buttons: [...(held ? [] : rulingButtons(card, unruled)), button('Withdraw', controlId('withdraw', card))],
  };
}

/** Whatever the skill, so that it tells nothing. */
const TIP = '*A tip: even a good roll can backfire, and it does so more often with the wrong skill.*';

function layout(view: ProgressView<'gurps'>): Layout {
  const { artifact, card, trail, status } = view;
  const { skill, distance, attempts, mastered, waiting } = status;
  const latest = trail.at(-1);
  const isAttempt = latest?.type === 'enigma-attempt' && latest.shown.outcome !== 'wrong-skill';
  const footer = [
    !artifact.hasPuzzle &&
      (isAttempt && !waiting ? `Attempt ${latest.shown.attempt}` : attempts > 0 && count(attempts, 'attempt')),
    distance !== 'hands' && DISTANCE_NAMES[distance],
  ];
  if (artifact.destroyed) return { footer, buttons: [] };
  if (waiting) return { ...waitingLayout(view, waiting), footer };

  const hunch = latest?.type === 'enigma-intuition' && latest.shown.hunch;
  const wantsAnother = skill === null || (hunch && hunch !== skill);
  return {
    footer,
    scenery: view.isFirstBackfire ? TIP : undefined,
    buttons: [
      skill !== null && !mastered && button('Try again', controlId('again', card), wantsAnother ? 'plain' : 'main'),
      button(
        skill === null ? 'Pick a skill' : 'Change approach',
        controlId('approach', card),
        !mastered && wantsAnother ? 'main' : 'plain',
      ),
    ],
    myTurn: myTurn(artifact.id),
  };
}

function gmLayout({ artifact, focus }: GmView<'gurps'>): GmLayout {
  const ruled = (label: string, fits: boolean) => {
    const skills = rulingsInForce(artifact)
      .filter((each) => each.fits === fits)
      .map(({ skill }) => skill);
    return skills.length > 0 && `${label}: ${plain(skills.join(', '))}`;
  };
  const state = [ruled('Fits', true), ruled('Doesn’t fit', false)];
  if (!focus) return { state, character: [], odds: [], buttons: [], overrides: [] };

  const { card, forecast, status, progress } = focus;
  const { usedRows, forcedRow } = progress;
  const { waiting } = status;
  return {
    state,
    character: [
      usedRows.length > 0 &&
        `Has had ${usedRows.length === 1 ? 'row' : 'rows'} ${usedRows.toSorted((a, b) => a - b).join(', ')}`,
      forcedRow !== null && `The next attempt is fixed at **row ${forcedRow}**.`,
      ...warnings(forecast),
    ],
    odds: forecast ? forecastSections(forecast) : [],
    buttons: waiting && !waiting.held ? rulingButtons(card, waiting.unruled) : [],
    overrides: [
      !artifact.condition.destroyed && button('Force a row…', controlId('force', card)),
      forcedRow !== null && button('Clear the forced row', controlId('unforce', card)),
      button('Set the attempts or a victim…', controlId('set', card)),
    ],
  };
}

export const gurpsCards: GameCards<'gurps'> = {
  myTurn,
  layout,
  gmLayout,
  sheetLine: ({ iq, dx, ht, per, will, tl, dangerSense, intuition, gadgeteer, luck, skills }) =>
    joinParts(
      `IQ ${iq}`,
      dx !== GURPS.sheet.dx && `DX ${dx}`,
      ht !== GURPS.sheet.ht && `HT ${ht}`,
      per !== null && per !== iq && `Per ${per}`,
      will !== null && will !== iq && `Will ${will}`,
      tl !== null && `TL ${tl}`,
      dangerSense && 'Danger Sense',
      intuition && 'Intuition',
      GADGETEER[gadgeteer],
      LUCK[luck],
      count(skills.length, 'skill'),
    ),
  traits: ({ labels, manualFound, complexity }) => [
    manualFound ? 'A manual has been found' : WRITING[labels],
    !!complexity && `Complexity ${signed(complexity)}`,
  ],
  advice: ({ suggestedSkills }) =>
    suggestedSkills && `**Skills that come to mind:** ${plain(suggestedSkills.join(', '))}`,
  earning: 'Each attempt earns another.',
  closingFields: ['primary', 'charges', 'secondary', 'serendipity', 'effect', 'only-skills'],
  summary({ attempts, mastered, wasTold, primary, waiting }) {
    const grasp = { none: '', penalty: ', can use it at −4', full: ', can use it' }[primary];
    const knows = wasTold ? ', knows what it is' : ', solved it';
    return `${count(attempts, 'attempt')}${mastered ? knows : grasp}${waiting ? ', waiting for the GM' : ''}`;
  },
  tableButtons: ({ id, solved }) => (solved ? [] : [myTurn(id, true)]),
  inboxEntry({ skills, doing, unruled, held, characterName, card, forecast }, { name, revealed }, tag) {
    if (held) {
      return {
        text: `${tag}${bold(characterName)}’s roll at ${bold(name)} is ruled on, and waits until it is ${revealed ? 'unlocked' : 'revealed'}.`,
        buttons: revealed ? [button(`${tag}Unlock`, controlId('lock', { ...card, locked: false }), 'yes')] : [],
      };
    }
    return {
      text: joinLines(
        `${tag}${unruled.length > 1 ? 'Which of' : 'Does'} ${inQuestion({ skills, unruled })} fit, for ${bold(characterName)} at ${bold(name)}?`,
        doingLine(doing),
        ...warnings(forecast),
      ),
      buttons: rulingButtons(card, unruled, tag),
    };
  },
};
