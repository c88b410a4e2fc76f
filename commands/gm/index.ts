import {
  diceEntered,
  INBOX_PAGE_SIZE,
  inboxCard,
  settingsCard,
  stillGmIn,
  timeCard,
  unpingableRole,
} from '../../src/cards/gm/table.ts';
import { notice } from '../../src/cards/message.ts';
import { action, type Command, option, required } from '../../src/discord/definitions.ts';
import type { Gm } from '../../src/game/context.ts';
import { readInbox } from '../../src/game/gm/inbox.ts';
import {
  changeSettings,
  enterDice,
  identifyByRolePlay,
  lock,
  passTime,
  reset,
  setState,
} from '../../src/game/gm/overrides.ts';
import { addGm, claim, removeGm } from '../../src/game/gm/rights.ts';
import { redo, undo } from '../../src/game/gm/undo.ts';
import { forceRow } from '../../src/game/gurps/rulings.ts';
import { flag, isRecord, type Kind, number } from '../../src/model/kinds.ts';
import { ruleAction } from '../enigma.ts';
import { anyArtifact, characterOption, suggestArtifacts } from '../options.ts';
import { reportOf, undoReport } from '../replies.ts';
import { faces, row, state } from './controls.ts';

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
const device = { ...artifact, suggest: suggestArtifacts(({ game }) => game === 'gurps') };
const latest = { ...anyArtifact, description: 'Default: whatever was last in this channel' };
const oneOrAll = characterOption('Just this character. Default: everyone.');

export const gm: Command = {
  name: 'gm',
  description: 'Run the table, and override anything',
  subcommands: {
    // Every change of GMs is announced, so these three answer only when there is more to say.
    claim: action('Become this channel’s GM', {}, (context) => {
      claim(context);
      return [];
    }),
    add: action('Make a user or a role a GM here too', { who }, (context, values) => {
      addGm(context, values.who);
      return values.who.unpingable ? [unpingableRole()] : [];
    }),
    remove: action('Stop a user or a role being a GM here', { who }, (context, values) => {
      const threads = removeGm(context, values.who);
      return threads.length > 0 ? [stillGmIn(threads)] : [];
    }),

    settings: action(
      'See or change this channel’s settings',
      { 'quick-play': option(flag, 'Whether players may start quick artifacts here') },
      (context, values) => settingsCard(changeSettings(context, values['quick-play'])),
    ),

    inbox: action('See what waits for a ruling or for narration', {}, (context) =>
      inboxCard(readInbox(context, 0, INBOX_PAGE_SIZE)),
    ),

    rule: ruleAction,

    dice: action(
      'Enter real dice, or fudge the next ones',
      { faces, character: characterOption('Keep them for this character’s rolls') },
      (context, { faces = [], character }) => notice(diceEntered(faces, enterDice(context, faces, character))),
    ),

    force: action(
      'GURPS: fix the row of a character’s next attempt',
      { artifact: device, character: required(characterOption('Whose attempt')), row: required(row) },
      (context, values) => reportOf(context, forceRow(context, values, values.row)),
    ),

    set: action(
      'Change a stored number',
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
      (context, { hours }) => timeCard(hours, passTime(context, hours)),
    ),

    undo: action('Take back the latest click or command', { artifact: latest }, (context, { artifact }) =>
      undoReport(context, undo(context, artifact === undefined ? undefined : { artifact })),
    ),

    redo: action('Restore what undo took back, dice and all', { artifact: latest }, (context, { artifact }) =>
      reportOf(context, redo(context, artifact === undefined ? undefined : { artifact })),
    ),
  },
};
