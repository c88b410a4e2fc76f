import { inboxCards } from '../../src/cards/campaign.ts';
import { diceEntered, settingsCard, stillGmIn, timeCard, unpingableRole } from '../../src/cards/gm/table.ts';
import { notice } from '../../src/cards/message.ts';
import { narrationCard } from '../../src/cards/progress.ts';
import { action, type Command, option, required } from '../../src/discord/definitions.ts';
import type { Gm } from '../../src/game/context.ts';
import { enterDice } from '../../src/game/dice-tray.ts';
import { lasting } from '../../src/game/gm/lasting.ts';
import { identifyByRolePlay, lock, passTime, reset, setState } from '../../src/game/gm/overrides.ts';
import { addGm, claim, removeGm } from '../../src/game/gm/rights.ts';
import { changeSettings } from '../../src/game/gm/settings.ts';
import { forceRow } from '../../src/game/gurps/overrides.ts';
import { tell } from '../../src/game/narration.ts';
import { readInbox } from '../../src/game/views/campaign.ts';
import { FIELDS } from '../../src/model/fields.ts';
import { flag, integer, isRecord, type Kind, number, text } from '../../src/model/kinds.ts';
import { device, ruleAction } from '../enigma.ts';
import { anyArtifact, characterOption } from '../options.ts';
import { reportOf } from '../replies.ts';
import { faces, row, state } from './controls.ts';
import { redoing, undoing } from './undo.ts';

const userOrRole: Kind<Gm & { unpingable: boolean }> = {
  expected: 'a user or a role',
  schema: { type: 'object' },
  read: (raw) =>
    isRecord(raw)
      ? { kind: raw.kind === 'role' ? 'role' : 'user', id: String(raw.id), unpingable: raw.mentionable === false }
      : undefined,
};

const who = required({ ...option(userOrRole, 'A user or a role'), resolved: 'mentionable' });
const artifact = required(anyArtifact);
const latest = { ...anyArtifact, description: 'Default: whatever was last in this channel' };
const oneOrAll = characterOption('Just this character. Default: everyone.');

export const gm: Command = {
  name: 'gm',
  description: 'Run the table, and override anything',
  subcommands: {
    // Every change of GMs is announced, so these three answer only when there is more to say.
    claim: action(
      'Become this channel’s GM',
      {},
      lasting((context) => {
        claim(context);
        return [];
      }),
    ),
    add: action(
      'Make a user or a role a GM here too',
      { who },
      lasting((context, values) => {
        addGm(context, values.who);
        return values.who.unpingable ? [unpingableRole()] : [];
      }),
    ),
    remove: action(
      'Stop a user or a role being a GM here',
      { who },
      lasting((context, values) => {
        const threads = removeGm(context, values.who);
        return threads.length > 0 ? [stillGmIn(threads)] : [];
      }),
    ),

    settings: action(
      'See or change this channel’s settings',
      {
        'quick-play': option(flag, 'Whether players may start or discover artifacts here'),
        'rolls-per-day': option(integer(0, 1000), 'For each character at each artifact. 0 is no limit.'),
        'pause-on-harm': option(flag, 'Whether an injury, a discharge or its destruction locks an artifact'),
        edition: option(FIELDS.exp.edition.kind, 'The edition of EXP that new artifacts get. Default classic.'),
      },
      lasting(
        (context, { 'quick-play': quickPlay, 'rolls-per-day': rollsPerDay, 'pause-on-harm': pauseOnHarm, edition }) =>
          settingsCard(changeSettings(context, { quickPlay, rollsPerDay, pauseOnHarm, edition })),
      ),
    ),

    inbox: action('See what waits for you in this server, and the harm done since you last looked', {}, (context) =>
      inboxCards(readInbox(context, 0)),
    ),

    rule: ruleAction,

    tell: action(
      'Give a hint or a description',
      {
        artifact,
        text: required(option(text, 'Your words')),
        character: characterOption('Who learns it. Default: the whole table.'),
        private: option(flag, 'Whether only that character’s player may read it. Default false.'),
      },
      // A private answer comes first, since a public one would show everyone the words among the command's options.
      (context, values) => [
        notice(values.private ? 'Whispered. Only their player can read it.' : 'Told.'),
        narrationCard(tell(context, values, values.private ? 'whisper' : 'narration', values.text)),
      ],
    ),

    dice: action(
      'Enter real dice, or fudge the next ones',
      { faces, character: characterOption('Keep them for this character’s rolls') },
      (context, { faces = [], character }) => notice(diceEntered(faces, enterDice(context, faces, character))),
    ),

    force: action(
      'GURPS: fix the row of a character’s next attempt',
      { artifact: device, character: required(characterOption('Whose attempt')), row },
      (context, values) => reportOf(context, forceRow(context, values, values.row)),
    ),

    set: action(
      'Change a stored number, or a victim',
      { artifact, character: characterOption('Whose progress'), ...state },
      (context, { artifact, character, ...values }) =>
        reportOf(context, setState(context, { artifact, character }, values)),
    ),

    identify: action('Declare an artifact solved by role-play', { artifact, character: oneOrAll }, (context, values) =>
      reportOf(context, identifyByRolePlay(context, values)),
    ),

    lock: action(
      'Stop or allow rolls on an artifact',
      { artifact, locked: option(flag, 'Default true') },
      (context, values) => reportOf(context, lock(context, values, values.locked ?? true)),
    ),

    reset: action('Start an investigation over', { artifact, character: oneOrAll }, (context, values) =>
      reportOf(context, reset(context, values)),
    ),

    time: action(
      'Let game time pass in this channel',
      {
        hours: required(
          option(number(0, 1_000_000), 'After more than 24 without a roll, an EXP persona is back at Start'),
        ),
      },
      (context, { hours }) => {
        const minutes = Math.round(hours * 60);
        return timeCard(minutes, passTime(context, minutes));
      },
    ),

    undo: action('Take back the latest click or command', { artifact: latest }, (context, { artifact }) =>
      undoing(context, artifact === undefined ? undefined : { artifact }),
    ),

    redo: action('Restore what undo took back, dice and all', { artifact: latest }, (context, { artifact }) =>
      redoing(context, artifact === undefined ? undefined : { artifact }),
    ),
  },
};
