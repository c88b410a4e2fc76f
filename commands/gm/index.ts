import { inboxCards } from '../../src/cards/campaign.ts';
import { diceEntered, timeCard } from '../../src/cards/gm/table.ts';
import { notice } from '../../src/cards/message.ts';
import { narrationCard } from '../../src/cards/progress.ts';
import { action, type Command, option, required } from '../../src/discord/definitions.ts';
import { enterDice } from '../../src/game/dice-tray.ts';
import { identifyByRolePlay, lock, passTime, reset, setState } from '../../src/game/gm/overrides.ts';
import { forceRow } from '../../src/game/gurps/overrides.ts';
import { tell } from '../../src/game/narration.ts';
import { readInbox } from '../../src/game/views/campaign.ts';
import { flag, number, text } from '../../src/model/kinds.ts';
import { device, ruleAction } from '../enigma.ts';
import { anyArtifact, characterOption } from '../options.ts';
import { reportOf } from '../replies.ts';
import { faces, row, state } from './controls.ts';
import { seating } from './seating.ts';
import { redoing, undoing } from './undo.ts';

const artifact = required(anyArtifact);
const latest = { ...anyArtifact, description: 'Default: whatever was last in this channel' };
const oneOrAll = characterOption('Just this character. Default: everyone.');

export const gm: Command = {
  name: 'gm',
  description: 'Run the table, and override anything',
  subcommands: {
    ...seating,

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
      'Change a stored number, a victim or a holder',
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
