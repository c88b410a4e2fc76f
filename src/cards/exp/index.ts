import type { HandoverRequest } from '../../game/exp/handover.ts';
import type { Status } from '../../game/games.ts';
import type { EventView } from '../../game/views/events.ts';
import type { GmView } from '../../game/views/gm.ts';
import type { ProgressView } from '../../game/views/player.ts';
import { activationBonus, PACE_EFFECTS, PACES, type Pace } from '../../rules/exp/adjustments.ts';
import { isCircle } from '../../rules/exp/chart.ts';
import type { Extent } from '../../rules/exp/damage.ts';
import { button, buttons, controlId, menu } from '../controls.ts';
import { embed } from '../embed.ts';
import type { GameCards, GmLayout, Layout } from '../games.ts';
import { type Message, mention } from '../message.ts';
import { bold, capitalised, count, joinParts, quote, rounded, signed } from '../text.ts';
import { forecastSections } from './odds.ts';
import { chartPicture, type Highlight } from './picture.ts';
import { extentName, placeName } from './stories.ts';

type ExpStatus = Status<'exp'>;

export const myTurn = (artifactId: string, main = false) =>
  button('My turn', controlId('join-exp', { artifactId }), main ? 'main' : 'plain');

const FRACTIONS: Record<number, string> = { 0.5: '½', 0.25: '¼' };

function paceOption(pace: Pace) {
  const { at, time } = PACE_EFFECTS[pace];
  const [bonus] = Object.values(at);
  const effect = bonus ? `${signed(bonus)} at ${Object.keys(at).join(' and ')}` : 'No adjustment';
  return {
    value: pace,
    label: `${capitalised(pace)} pace`,
    description: `${effect}, time ×${FRACTIONS[time] ?? time}`,
  };
}

const PACE_OPTIONS = PACES.map(paceOption);

export const expSummary = ({ identified, position }: ExpStatus): string =>
  identified ? 'identified it' : `at ${position === 'start' ? 'Start' : `circle ${position}`}`;

export const isPlainStep = (event: EventView | undefined): boolean =>
  event?.type === 'aid-roll' && isCircle(event.shown.to);

function highlightFor({ position, identified }: ExpStatus, latest: EventView | undefined): Highlight {
  const resting: Highlight = { at: identified ? 'identified' : position };
  if (latest?.type !== 'aid-roll') return resting;
  const { from, to } = latest.shown;
  return isCircle(to) && to !== resting.at ? resting : { at: to, from };
}

/** The latest rolls that follow on from one another. */
function trailText(trail: EventView[]): string | undefined {
  const steps: EventView<'aid-roll'>['shown'][] = [];
  for (const event of trail.toReversed()) {
    if (event.type !== 'aid-roll' || (steps[0] && event.shown.to !== steps[0].from)) break;
    steps.unshift(event.shown);
  }
  const last = steps.at(-1);
  if (!last || steps.length < 2) return undefined;
  const visited = steps.map(({ from, face }, index) => `${from} (${index === 0 ? 'rolled ' : ''}${face})`);
  const path = [...visited, `**${placeName(last.to)}**`].join(' → ');
  return `👣 ${path}${(last.ofRun ?? 0) > 1 ? `, in a run of ${last.ofRun} rolls` : ''}`;
}

export function expLayout({ artifact, card, trail, status }: ProgressView<'exp'>): Layout {
  const { identified, pace, activations, colour, maySwitchOff } = status;
  const open = !artifact.destroyed && !artifact.solved;
  const onChart = open && !identified;
  if (trail.at(-1)?.type === 'aid-theatrical' && status.minutes === 0 && status.position === 'start') {
    return { standing: ['Theatrical system'], buttons: [open && button('My turn', controlId('theatrical', card))] };
  }
  // The buttons say whether this card may be drawn over: one with any other news stays in the channel.
  const step = { ...card, mayRedraw: isPlainStep(trail.at(-1)) };
  const paces = PACE_OPTIONS.map((option) => ({ ...option, default: option.value === pace }));
  return {
    scenery: colour && quote(colour),
    trail: trailText(trail),
    picture: chartPicture(highlightFor(status, trail.at(-1))),
    standing: [
      capitalised(identified ? 'identified' : expSummary(status)),
      onChart && activations > 0 && `${signed(activationBonus(activations))} from activations`,
      artifact.traits.running && 'It is running',
    ],
    buttons: [
      onChart && button('Roll', controlId('roll', step), 'main'),
      onChart && button('Keep rolling', controlId('run', step)),
      maySwitchOff && button('Switch it off', controlId('off', card), 'danger'),
      onChart && button('Take over', controlId('take-over', card)),
      open && myTurn(artifact.id),
    ],
    menu: onChart ? menu('Pace', controlId('pace', card), paces) : undefined,
  };
}

export function handoverCard({ card, artifactName, leaver, newcomer }: HandoverRequest): Message {
  const player = { kind: 'user', id: leaver.userId } as const;
  return {
    content: mention(player),
    mentions: [player],
    embed: embed({
      heading: `${newcomer.name} · ${artifactName}`,
      title: '🤝 Taking over?',
      tone: 'gm',
      body: `${bold(newcomer.name)} (at ${placeName(newcomer.position)}) wants to take over from ${bold(leaver.name)} (at ${placeName(leaver.position)}), who would go back to Start.\n\nDid they watch the whole time? The current player or a GM can confirm it.`,
    }),
    rows: buttons(button('Confirm', controlId('vouch', { ...card, newcomerId: newcomer.id }), 'yes')),
  };
}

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
