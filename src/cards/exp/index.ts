import type { Inspection } from '../../game/exp/persona.ts';
import type { Status } from '../../game/games.ts';
import type { EventView } from '../../game/views/events.ts';
import type { GmView } from '../../game/views/gm.ts';
import type { ArtifactView, ProgressView } from '../../game/views/player.ts';
import { count, duration, rounded } from '../../model/units.ts';
import { activationBonus, damageBonus, PACE_EFFECTS } from '../../rules/exp/adjustments.ts';
import { isCircle } from '../../rules/exp/chart.ts';
import type { Extent } from '../../rules/exp/damage.ts';
import { DEFAULT_EDITION, EDITION_RULES } from '../../rules/exp/editions.ts';
import { button, controlId, menu } from '../controls.ts';
import type { GameCards, GmLayout, Layout } from '../games.ts';
import { type Message, notice } from '../message.ts';
import { bold, capitalised, clip, joinLines, joinParts, quote, signed } from '../text.ts';
import { forecastSections } from './odds.ts';
import { chartPicture, type Highlight } from './picture.ts';
import { extentName, LAPSED, memberStory, placeName, teamLine } from './stories.ts';

type ExpStatus = Status<'exp'>;

const myTurn = (artifactId: string, main = false) =>
  button('My turn', controlId('join-exp', { artifactId }), main ? 'main' : 'plain');

const myOneRoll = (artifactId: string, main = false) =>
  button('My turn (one roll only)', controlId('theatrical', { artifactId, warned: true }), main ? 'main' : 'plain');

/** It is there whatever the condition, so it gives nothing away. A quick artifact's is on its card for all to see. */
const inspectButton = ({ id: artifactId, destroyed, traits }: ArtifactView<'exp'>, characterId?: string) =>
  !destroyed &&
  traits.performance === undefined &&
  button('Check its condition', controlId('inspect', { artifactId, characterId }));

const FRACTIONS: Record<number, string> = { 0.5: '½', 0.25: '¼' };

function paceOption({ pace, owed }: ExpStatus['paces'][number], chosen: ExpStatus['pace']) {
  const { at, time } = PACE_EFFECTS[pace];
  const [bonus] = Object.values(at);
  const effect = bonus ? `${signed(bonus)} at ${Object.keys(at).join(' and ')}` : 'No adjustment';
  return {
    value: pace,
    label: `${capitalised(pace)} pace`,
    description: `${effect}, time ×${FRACTIONS[time] ?? time}${owed > 0 ? `, and ${duration(owed)} more for the way here` : ''}`,
    default: pace === chosen,
  };
}

function expSummary({ identified, wasTold, baffled, position }: ExpStatus): string {
  if (identified) return wasTold ? 'knows what it is' : 'identified it';
  if (baffled) return 'baffled';
  return position === 'start' ? 'at Start' : `at circle ${position}`;
}

export const isPlainStep = (event: EventView | undefined): boolean =>
  event?.type === 'aid-roll' && isCircle(event.shown.to);

function highlightFor({ position, identified }: ExpStatus, latest: EventView | undefined): Highlight {
  const resting: Highlight = { at: identified ? 'identified' : position };
  if (latest?.type !== 'aid-roll') return resting;
  const { from, to } = latest.shown;
  return isCircle(to) && to !== resting.at ? resting : { at: to, from };
}

/** The latest rolls that follow on from one another: a whole run, or as much of it as the card keeps. */
function trailText(trail: EventView[], onlyARun: boolean): string | undefined {
  const steps: EventView<'aid-roll'>['shown'][] = [];
  for (const event of trail.toReversed()) {
    if (event.type !== 'aid-roll' || (steps[0] && (steps[0].lapsed || event.shown.to !== steps[0].from))) break;
    steps.unshift(event.shown);
  }
  const last = steps.at(-1);
  if (!last || steps.length < 2) return undefined;
  const { ofRun = 1 } = last;
  if (onlyARun && ofRun === 1) return undefined;
  const circles = (ofRun > 1 ? steps.slice(-ofRun) : steps).map(({ from }) => from);
  const path = [...(ofRun > circles.length ? ['…'] : []), ...circles, `**${placeName(last.to)}**`].join(' → ');
  return joinLines(
    steps.length === ofRun && steps[0]?.lapsed && LAPSED,
    `👣 ${ofRun > 1 ? `A run of ${ofRun}` : `The last ${steps.length}`} rolls: ${path}`,
  );
}

/** Leaves room for the dice below five long lines. The history has each one whole. */
const LONGEST_PASSING_LINE = 400;

/** The line for where she stands, unless the roll tells it itself, and those that a run went past. */
function sceneryText({ colour, passed }: ExpStatus, latest: EventView | undefined): string | undefined {
  const isRoll = latest?.type === 'aid-roll';
  const onTheWay = (isRoll ? passed : []).map(({ circle, words }) =>
    quote(`At ${circle}: ${clip(words, LONGEST_PASSING_LINE)}`),
  );
  const here = colour && !(isRoll && latest.shown.words) ? quote(colour) : undefined;
  return joinLines(here, onTheWay.length > 0 && 'On the way:', ...onTheWay) || undefined;
}

function isOffChart({ artifact, status, trail }: ProgressView<'exp'>): boolean {
  const { system } = artifact.traits;
  const latest = trail.at(-1)?.type;
  if (status.position !== 'start' || latest === 'aid-roll') return false;
  return system ? system === 'theatrical' : latest === 'aid-theatrical' && status.minutes === 0;
}

/** A latecomer to a weapon that has gone off may need no roll, so there the button promises none. */
const turnButton = ({ id, traits }: ArtifactView<'exp'>, isTheatrical: boolean, main = false) =>
  isTheatrical && !traits.discharged ? myOneRoll(id, main) : myTurn(id, main);

function layout(view: ProgressView<'exp'>): Layout {
  const { artifact, card, trail, status, team } = view;
  const leave = team && button('Leave', controlId('leave-team', card));
  const switchOff = status.maySwitchOff && button('Switch it off', controlId('off', card), 'danger');
  if (team?.asMember) {
    const story = memberStory(view.character.name, team);
    return { ...(trail.length > 0 ? { scenery: story.text } : { instead: story }), buttons: [leave, switchOff] };
  }
  const { identified, position, pace, activations, landings } = status;
  const { edition, system, running, discharged } = artifact.traits;
  const latest = trail.at(-1);
  const offChart = isOffChart(view);
  const open = !artifact.destroyed && !artifact.solved;
  // A GM can put a persona on the chart whatever the system, but her player cannot roll there.
  const rolling = open && !identified && !offChart && system !== 'theatrical';
  // The buttons say whether this card may be drawn over: one with any other news stays in the channel.
  const step = { mayRedraw: isPlainStep(latest), ...card };
  const buttons = [
    rolling && button('Roll', controlId(artifact.hasPuzzle ? 'run' : 'roll', step), 'main'),
    switchOff,
    rolling && !artifact.hasPuzzle && button('Keep rolling', controlId('run', step)),
    rolling && EDITION_RULES[edition].largestTeam > 1 && button('Join', controlId('join-team', card)),
    leave,
    identified && inspectButton(artifact, card.characterId),
    rolling && position !== 'start' && button('Take over', controlId('take-over', card)),
  ];
  const myTurn = open && turnButton(artifact, offChart || system === 'theatrical');
  const dangers = [running && 'It is running', discharged && 'It has gone off'];
  if (offChart) return { footer: ['Theatrical system', ...dangers], buttons, myTurn };

  const lessons = damageBonus(landings, edition);
  const paces = rolling && !artifact.hasPuzzle ? status.paces.map((each) => paceOption(each, pace)) : [];
  return {
    trail: joinLines(trailText(trail, artifact.hasPuzzle), team && teamLine(team)),
    footer: [
      capitalised(identified ? 'identified' : expSummary(status)),
      paces.length === 1 && `${capitalised(pace)} pace until back at Start`,
      rolling && activations > 0 && `${signed(activationBonus(activations))} from activations`,
      rolling && lessons > 0 && `${signed(lessons)} from damage`,
      ...dangers,
    ],
    buttons,
    myTurn,
    menu: paces.length > 1 ? menu('Pace', controlId('pace', card), paces) : undefined,
    // On a phone there is room for the chart or for the possibilities.
    ...(!artifact.hasPuzzle && {
      scenery: sceneryText(status, latest),
      picture: chartPicture(highlightFor(status, latest)),
    }),
  };
}

function conditionText({ artifactName, performance, works }: Inspection): string {
  const share = `${performance > 0 && performance < 0.01 ? 'under 0.01' : rounded(performance, 2)}%`;
  if (performance === 0) return `${artifactName} is destroyed.`;
  if (!works) return `${artifactName} is too damaged to work, at ${share} of its full performance.`;
  if (performance < 100) return `${artifactName} is damaged, and works at ${share} of its full performance.`;
  return `${artifactName} works ${performance > 100 ? `better than new, at ${share}` : 'as well as ever'}.`;
}

export const conditionNotice = (inspection: Inspection): Message =>
  notice(
    inspection.awaitsReferee
      ? `Something has changed inside ${inspection.artifactName}. The GM has yet to say how well it works.`
      : conditionText(inspection),
  );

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
    buttons: [],
    overrides: [button('Set a number…', controlId('set', { artifactId: artifact.id, characterId: card?.characterId }))],
  };
}

export const expCards: GameCards<'exp'> = {
  myTurn,
  gmLayout,
  layout,
  summary: expSummary,
  advice: () => undefined,
  earning: 'Circles B to D and accidents earn more.',
  closingFields: ['statistics', 'charges', 'activation', 'weapon'],
  sheetLine: ({ int, personaClass, level, skillBonus }) =>
    joinParts(
      int === null ? 'No INT yet' : `INT ${int}`,
      personaClass !== 'other' && capitalised(personaClass),
      level > 0 && `Level ${level}`,
      skillBonus !== 0 && `Skill bonus ${signed(skillBonus)}`,
    ),
  traits: ({ edition, labels, running, discharged, system, tl, performance = 100 }) => [
    edition !== DEFAULT_EDITION && `${edition} edition`,
    system === 'theatrical' && 'Theatrical system',
    running && 'It is running',
    discharged && 'It has gone off',
    WRITING[labels],
    tl !== undefined && `Tech level ${tl}`,
    performance !== 100 && `Performance ${rounded(performance, 2)}%`,
  ],
  tableButtons(artifact) {
    const { id: artifactId, solved, traits } = artifact;
    if (solved) return [inspectButton(artifact)];
    return [
      turnButton(artifact, traits.system === 'theatrical', true),
      traits.running && button('Switch it off', controlId('off-mine', { artifactId }), 'danger'),
    ];
  },
  inboxEntry: (_, { id, name }, tag) => ({
    text: `${tag}The damage table gave 100 at ${bold(name)}. Choose its performance, which may even go up.`,
    buttons: [button(`${tag}Set performance`, controlId('set', { artifactId: id, characterId: undefined }), 'main')],
  }),
};
