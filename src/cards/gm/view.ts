import type { GmView } from '../../game/views/gm.ts';
import type { Artifact } from '../../model/artifact.ts';
import type { Field } from '../../model/fields.ts';
import type { Extent } from '../../rules/exp/damage.ts';
import { GAME_NAMES } from '../artifact.ts';
import { button, buttons, menu } from '../controls.ts';
import { embed, type Section } from '../embed.ts';
import { storyOf } from '../events.ts';
import { effortLine, endpointLine, nextRollLine } from '../exp/odds.ts';
import { extentName } from '../exp/stories.ts';
import { rulingButtons } from '../gurps/card.ts';
import { caseName, stakeLines, warnings } from '../gurps/odds.ts';
import type { Message, Row } from '../message.ts';
import { summaryOf } from '../progress.ts';
import { bold, capitalised, clip, count, joinLines, joinParts, plain, rounded } from '../text.ts';
import { fieldLine, filledFields } from './panel.ts';

type Focus = NonNullable<GmView['focus']>;

const present = (lines: (string | false | null | undefined)[]): string[] =>
  lines.filter((line): line is string => !!line);

function conditionLines({ game, condition }: Artifact, enteredFaces: number[]): string[] {
  const ruled = (fits: boolean) =>
    plain(
      condition.rulings
        .filter((each) => each.fits === fits)
        .map(({ skill }) => skill)
        .join(', '),
    );
  const harms = Object.entries(condition.harms).map(([extent, times]) => `${extentName(extent as Extent)} ×${times}`);
  return present([
    game === 'exp' && `Performance: **${rounded(condition.performance, 2)}%**`,
    harms.length > 0 && `Damage: ${harms.join(', ')}`,
    condition.awaitsReferee &&
      '⚠️ The damage table gave 100: it is your choice. Set its performance, which may even go up.',
    ruled(true) && `Fits: ${ruled(true)}`,
    ruled(false) && `Doesn’t fit: ${ruled(false)}`,
    enteredFaces.length > 0 && `Dice waiting in this channel: ${enteredFaces.join(' ')}`,
  ]);
}

/** What a GM needs in order to rule and to narrate. The lists that play doles out are left to the panel. */
function secretLines(artifact: Artifact): string[] {
  const atHand = ([id, { kind }]: [string, Field]) =>
    id === 'only-skills' || (id !== 'description' && kind.schema.type !== 'array' && kind.schema.type !== 'object');
  return filledFields(artifact)
    .filter(atHand)
    .map((field) => fieldLine(artifact, field));
}

function oddsSections({ attemptForecast, chartForecast }: Focus): Section[] {
  if (chartForecast) {
    const { paces, situation, from } = chartForecast;
    const atThisPace = paces.filter(({ pace }) => pace === situation.pace);
    return [
      { name: `Next roll, at ${from}`, lines: [nextRollLine(chartForecast)] },
      ...atThisPace.map(({ odds }) => ({ name: 'What comes first', lines: [endpointLine(odds), effortLine(odds)] })),
    ];
  }
  if (!attemptForecast) return [];
  const { skill, level, cases, indestructible } = attemptForecast;
  return cases.map(({ appropriate, odds }) => ({
    name: clip(
      `Next attempt, with ${plain(skill)} ${level}${cases.length > 1 ? `: ${caseName(appropriate).toLowerCase()}` : ''}`,
      256,
    ),
    lines: stakeLines(odds, indestructible),
  }));
}

function focusSections(focus: Focus): Section[] {
  const story = focus.latest && storyOf(focus.latest);
  const latest = story ? [{ name: `Latest: ${story.title}`, lines: present(story.workings ?? [story.text]) }] : [];
  return [...latest, ...oddsSections(focus)];
}

function focusText({ name, status, progress, attemptForecast }: Focus): string {
  const { usedRows, forcedRow, activations, landings, pace, tried } = progress;
  return joinLines(
    `${bold(name)}: ${summaryOf(status)}`,
    status.game === 'exp' &&
      `${capitalised(pace)} pace · ${count(activations, 'activation')} · ${count(landings, 'landing')} on Damaged`,
    usedRows.length > 0 &&
      `Has had ${usedRows.length === 1 ? 'row' : 'rows'} ${usedRows.toSorted((a, b) => a - b).join(', ')}`,
    tried.length > 0 && `Has spent their one try at: ${tried.join(', ')}`,
    forcedRow !== null && `The next attempt is fixed at **row ${forcedRow}**.`,
    ...(attemptForecast ? warnings(attemptForecast) : []),
  );
}

function controls({ artifact, characters, focus, undoable }: GmView): Row[] {
  const on = [artifact.id, focus?.card.characterId ?? ''];
  const { locked } = artifact.condition;
  const waiting = focus?.status.game === 'gurps' && focus.status.waiting;
  const whom = focus ? '' : ' for all';
  const people = [{ id: '*', name: 'The whole table' }, ...characters];
  const options = people.map(({ id, name }) => ({
    value: id,
    label: name,
    default: id === (focus?.card.characterId ?? '*'),
  }));
  return [
    ...buttons(...(focus && waiting ? rulingButtons(focus.card, waiting.skillIndex) : [])),
    ...buttons(
      undoable && button(`Undo ${undoable.title}`, ['undo', ...on, undoable.number], 'main'),
      button('Enter dice', ['dice', ...on]),
      focus && artifact.game === 'gurps' && button('Force a row', ['force', ...on]),
      (!!focus || artifact.game === 'exp') && button('Set…', ['set', ...on]),
    ),
    ...buttons(
      button(`Identify${whom}`, ['identify', ...on]),
      button(locked ? 'Unlock' : 'Lock', ['lock', ...on, locked ? 'no' : 'yes']),
      button('Edit', ['edit', artifact.id]),
      button(`Reset${whom}`, ['reset', ...on], 'danger'),
    ),
    ...(characters.length > 0 ? [menu('Whose numbers', ['gm-focus', artifact.id], options)] : []),
  ];
}

export function gmViewCard(view: GmView, done?: string): Message {
  const { artifact, focus, enteredFaces } = view;
  const { destroyed, locked, solved, running } = artifact.condition;
  return {
    content: done && plain(done),
    embed: embed({
      heading: 'GM view',
      title: plain(artifact.name),
      tone: 'gm',
      body: focus && focusText(focus),
      sections: [
        ...(focus ? focusSections(focus) : []),
        { name: 'Its state', lines: conditionLines(artifact, enteredFaces) },
        { name: 'Its secrets', lines: secretLines(artifact) },
      ],
      restIsIn: '**Edit**',
      footer: joinParts(
        GAME_NAMES[artifact.game],
        !artifact.revealed && 'Hidden',
        destroyed && 'Destroyed',
        locked && 'Locked',
        solved && 'Identified',
        running && 'It is running',
      ),
    }),
    rows: controls(view),
    private: true,
  };
}
