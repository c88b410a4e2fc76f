import type { GmView } from '../../game/views/gm.ts';
import type { Extent } from '../../rules/exp/damage.ts';
import { button, controlId } from '../controls.ts';
import type { GameCards, GmLayout } from '../games.ts';
import { bold, capitalised, count, joinParts, rounded, signed } from '../text.ts';
import { expLayout, expSummary, myTurn } from './card.ts';
import { forecastSections } from './odds.ts';
import { extentName } from './stories.ts';

const WRITING = {
  none: '',
  some: 'It has a few labels',
  good: 'It is well labelled',
  manual: 'It comes with a manual',
};

function gmLayout({ artifact, focus }: GmView<'exp'>): GmLayout {
  const { performance, harms, awaitsReferee, running } = artifact.condition;
  const damage = Object.entries(harms).map(([extent, times]) => `${extentName(extent as Extent)} ×${times}`);
  const { progress, forecast, card } = focus ?? {};
  return {
    state: [
      joinParts(`Performance: **${rounded(performance, 2)}%**`, running && 'It is running'),
      damage.length > 0 && `Damage: ${damage.join(', ')}`,
      awaitsReferee && '⚠️ The damage table gave 100: it is your choice. Set its performance, which may even go up.',
    ],
    character: [
      progress &&
        `${capitalised(progress.pace)} pace · ${count(progress.activations, 'activation')} · ${count(progress.landings, 'landing')} on Damaged`,
    ],
    odds: forecast ? forecastSections(forecast) : [],
    urgent: [],
    buttons: [button('Set…', controlId('set', { artifactId: artifact.id, characterId: card?.characterId }))],
  };
}

export const expCards: GameCards<'exp'> = {
  myTurn,
  gmLayout,
  layout: expLayout,
  summary: expSummary,
  sheetLine: ({ int, personaClass, level, skillBonus }) =>
    joinParts(
      int === null ? 'No INT yet' : `INT ${int}`,
      personaClass !== 'other' && capitalised(personaClass),
      level > 0 && `Level ${level}`,
      skillBonus !== 0 && `Skill bonus ${signed(skillBonus)}`,
    ),
  traits: ({ labels, running, tl, performance = 100 }) => [
    running && 'It is running',
    WRITING[labels],
    tl !== undefined && `Tech level ${tl}`,
    performance !== 100 && `Performance ${rounded(performance, 2)}%`,
  ],
  tableButtons: ({ id: artifactId, solved, traits }) =>
    solved
      ? []
      : [
          myTurn(artifactId, true),
          traits.running && button('Switch it off', controlId('off-mine', { artifactId }), 'danger'),
        ],
  inboxEntry: (_, { id, name }, tag) => ({
    text: `${tag}The damage table gave 100 at ${bold(name)}. Choose its performance, which may even go up.`,
    buttons: [button(`${tag}Set performance`, controlId('set', { artifactId: id, characterId: undefined }), 'main')],
  }),
};
