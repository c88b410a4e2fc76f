import type { Arguments } from '../src/cards/controls.ts';
import { requestCard, settledCard, tellAsker } from '../src/cards/exp/handover.ts';
import { conditionNotice, isPlainStep } from '../src/cards/exp/index.ts';
import { oddsCard, weaponCard } from '../src/cards/exp/odds.ts';
import type { Message } from '../src/cards/message.ts';
import { progressCard } from '../src/cards/progress.ts';
import { action, type Command, type Controls, control, option, required } from '../src/discord/definitions.ts';
import type { Played, Target } from '../src/game/actor.ts';
import { findArtifact } from '../src/game/artifacts.ts';
import type { Context } from '../src/game/context.ts';
import { rollWeapons } from '../src/game/exp/endpoints.ts';
import { forecastAt, forecastFor } from '../src/game/exp/forecast.ts';
import {
  askToTakeOver,
  cancelRequest,
  confirmRequest,
  confirmUnstoredRequest,
  type SettledRequest,
} from '../src/game/exp/handover.ts';
import { joinTeam, leaveTeam } from '../src/game/exp/joining.ts';
import { inspect, type PersonaOptions } from '../src/game/exp/persona.ts';
import { joinIn, rollOnChart, rollTheatrical, setPace, switchOff } from '../src/game/exp/rolls.ts';
import { progressView } from '../src/game/views/player.ts';
import { FIELDS } from '../src/model/fields.ts';
import { choice, name } from '../src/model/kinds.ts';
import { MINUTE } from '../src/model/units.ts';
import { PACES } from '../src/rules/exp/adjustments.ts';
import { artifactOf, character, doing, modifier, persona, personaIn, quick } from './options.ts';
import { cardFor, sparingNews, tableFor } from './replies.ts';
import { suggestWeapons } from './suggestions.ts';

const FRESH_FOR = 15 * MINUTE;

/** A step redraws its card, unless that would bury an endpoint or news, or happen far up the channel. */
function stepReply(context: Context, played: Played, wasPlainStep = false): Message[] {
  const view = progressView(context, played);
  const isFresh = !context.source?.hasNews && context.now - (context.source?.postedAt ?? 0) <= FRESH_FOR;
  const card = { inPlace: isFresh && wasPlainStep && isPlainStep(view.trail.at(-1)), ...progressCard(view) };
  // When the roll has taught the others something, the artifact's card follows to say what.
  const latest = view.trail.at(-1);
  const isTeams = latest?.type === 'aid-roll' && latest.shown.team;
  const news = isTeams ? 'The whole team knows now.' : 'That gave it away to everyone.';
  return played.witnessed ? [card, tableFor(context, findArtifact(context, played), news)] : [card];
}

/** A button that may first have to ask for the persona's numbers. */
const personaControl = <A>(run: (context: Context, args: A, persona: PersonaOptions) => Message | Message[]) =>
  control((context, args: A, answers) => run(context, args, personaIn(answers)), persona);

const rollControl = (keepRolling: boolean) =>
  personaControl((context, args: Arguments<'roll'>, persona) =>
    stepReply(context, rollOnChart(context, args, { persona, keepRolling }), args.mayRedraw),
  );

const offControl = personaControl((context, target: Target, persona) =>
  cardFor(context, switchOff(context, target, persona)),
);

function settledReply(context: Context, request: SettledRequest): Message[] {
  const { id, ending } = request;
  if (ending === 'withdrawn') return [settledCard(request)];
  const newcomer = { artifactId: id.artifactId, characterId: id.newcomerId };
  const news = ending === 'confirmed' ? cardFor(context, newcomer, { pingPlayer: true }) : tellAsker(request);
  return [settledCard(request), news];
}

export const aidControls = {
  roll: rollControl(false),
  run: rollControl(true),

  pace: control(
    (context, args, values) => sparingNews(context, cardFor(context, setPace(context, args, values.choice))),
    { choice: required(option(choice(PACES), 'The new pace')) },
  ),

  'join-exp': personaControl((context, args, persona) => stepReply(context, joinIn(context, args, persona))),
  theatrical: personaControl((context, args, persona) =>
    stepReply(context, joinIn(context, { ...args, system: 'theatrical' }, persona)),
  ),
  off: offControl,
  'off-mine': offControl,
  inspect: (context, args) => conditionNotice(inspect(context, args)),

  'join-team': control(
    (context, args, answers) => cardFor(context, joinTeam(context, args, answers.character, personaIn(answers))),
    { character, ...persona },
  ),
  'leave-team': control((context, args, answers) => cardFor(context, leaveTeam(context, args, answers.character)), {
    character,
  }),

  'take-over': control(
    (context, args, answers) => {
      const outcome = askToTakeOver(context, args, answers.character);
      return 'newcomer' in outcome ? requestCard(outcome) : cardFor(context, outcome);
    },
    { character },
  ),

  'confirm-handover': (context, args) => settledReply(context, confirmRequest(context, args)),
  'decline-handover': (context, args) => settledReply(context, cancelRequest(context, args, 'leaver')),
  'withdraw-handover': (context, args) => settledReply(context, cancelRequest(context, args, 'newcomer')),
  vouch: (context, args) => settledReply(context, confirmUnstoredRequest(context, args)),
} satisfies Partial<Controls>;

const artifact = required(artifactOf('exp'));
const pace = option(choice(PACES), 'Care helps at circles E and F, and slows the whole trip from Start');
const quickChart = { tl: quick(FIELDS.exp.tl), labels: quick(FIELDS.exp.labels), edition: quick(FIELDS.exp.edition) };
const { int, level, ...classAndSkill } = persona;

export const aid: Command = {
  name: 'aid',
  description: 'EXP: identify an artifact',
  subcommands: {
    roll: action(
      'Start or resume the flowchart, and take one step',
      { artifact, doing, character, int, ...classAndSkill, pace, modifier, ...quickChart },
      (context, values) => stepReply(context, rollOnChart(context, values, { persona: personaIn(values), ...values })),
    ),

    theatrical: action(
      'Identify it with a single INT roll',
      { artifact, doing, character, int, class: persona.class, level, difficulty: quick(FIELDS.exp.difficulty) },
      (context, values) => cardFor(context, rollTheatrical(context, values, personaIn(values), values.difficulty)),
    ),

    odds: action(
      'See the exact odds and the expected time at each pace',
      {
        int,
        ...classAndSkill,
        pace,
        tl: option(FIELDS.exp.tl.kind, 'The artifact’s tech level. Default 10.'),
        labels: option(FIELDS.exp.labels.kind, FIELDS.exp.labels.hint),
        edition: option(FIELDS.exp.edition.kind, 'Default: the artifact’s, or else this channel’s'),
        artifact: artifactOf('exp', 'Start from where a persona stands at this artifact'),
        character,
      },
      (context, values) => {
        const { artifact, character, pace, tl, labels, edition } = values;
        const whatIf = { ...personaIn(values), pace, tl, labels, edition };
        return oddsCard(
          artifact === undefined
            ? forecastFor(context, character, whatIf)
            : forecastAt(context, { artifact, character }, whatIf),
        );
      },
    ),

    weapon: action(
      'Look up a Type A weapon and roll its damage',
      { name: required(option(name, 'A weapon, or something that stands in for one', suggestWeapons)) },
      (context, values) => weaponCard(rollWeapons(context, values.name)),
    ),
  },
};
