import { INBOX_PAGE_SIZE, inboxCard } from '../../src/cards/gm/inbox.ts';
import { diceEntered } from '../../src/cards/gm/table.ts';
import { gmViewCard } from '../../src/cards/gm/view.ts';
import type { Message } from '../../src/cards/message.ts';
import { notice } from '../../src/cards/notices.ts';
import { pageIn } from '../../src/cards/pages.ts';
import { narrationCard } from '../../src/cards/progress.ts';
import { capitalised } from '../../src/cards/text.ts';
import { control, type Options, option, required, type Values } from '../../src/discord/definitions.ts';
import { findAsGm } from '../../src/game/artifacts.ts';
import { readInbox } from '../../src/game/gm/inbox.ts';
import { narrate } from '../../src/game/gm/narration.ts';
import { forceRow, identifyByRolePlay, lock, type Overridden, reset, setState } from '../../src/game/gm/overrides.ts';
import { enterDice } from '../../src/game/gm/table.ts';
import { undo } from '../../src/game/gm/undo.ts';
import { confirm, FormNeeded } from '../../src/game/interruptions.ts';
import { referenceTo } from '../../src/game/lookup.ts';
import type { Turn } from '../../src/game/turn.ts';
import { gmView } from '../../src/game/views/gm.ts';
import { name, text } from '../../src/model/kinds.ts';
import { inPlace } from '../replies.ts';
import { newsOf } from './news.ts';
import { faces, row, state } from './options.ts';

interface Focus {
  artifactId: string;
  /** Empty for the whole table. */
  characterId: string;
}

/** Asks in a form for the options that the matching command takes. */
function askFor(turn: Turn, title: string, options: Options): void {
  if (turn.consent.submitted) return;
  const inputs = Object.entries(options).map(([id, { kind, description }]) => ({
    id,
    label: capitalised(id),
    hint: description,
    schema: kind.schema,
  }));
  throw new FormNeeded({ title, inputs });
}

/** A button of GM view: it does its work, redraws the view, and posts any news. */
const viewControl = <O extends Options = Record<never, never>>(
  work: (turn: Turn, focus: Focus, values: Values<O>, extra?: string) => Overridden,
  options?: O,
) =>
  control((turn, [artifactId = '', characterId = '', extra], values): Message[] => {
    findAsGm(turn, { artifactId });
    const done = work(turn, { artifactId, characterId }, values, extra);
    return [inPlace(gmViewCard(gmView(turn, artifactId, characterId), done.summary)), ...newsOf(turn, done)];
  }, options);

function settable(turn: Turn, focus: Focus): Options {
  const { attempts, performance, ...onChart } = state;
  if (findAsGm(turn, focus).game === 'gurps') return { attempts };
  return focus.characterId ? { ...onChart, performance } : { performance };
}

export const gmControls = {
  'gm-view': control((turn, [artifactId = '', characterId]) => gmViewCard(gmView(turn, artifactId, characterId))),

  'gm-focus': control((turn, [artifactId = ''], { choice }) => inPlace(gmViewCard(gmView(turn, artifactId, choice))), {
    choice: required(option(name, 'Whose numbers to show')),
  }),

  inbox: control((turn, [page]) => inboxCard(readInbox(turn, pageIn(page), INBOX_PAGE_SIZE))),

  narrate: control(
    (turn, [artifactId = '', askId = ''], { words }) => {
      const narration = narrate(turn, artifactId, askId, words);
      return words === undefined ? notice('Marked as told. Nothing was posted.') : narrationCard(narration, words);
    },
    { words: option(text, 'What the GM says') },
  ),

  undo: viewControl((turn, focus, _, action) => undo(turn, focus, Number(action))),
  lock: viewControl((turn, focus, _, locked) => lock(turn, focus, locked === 'yes')),
  reset: viewControl(reset),

  identify: viewControl((turn, focus) => {
    confirm(
      turn.consent,
      'This posts what the artifact really is, for everyone in the channel to read.',
      'Post the truth',
    );
    return identifyByRolePlay(turn, focus);
  }),

  force: viewControl(
    (turn, focus, values) => {
      askFor(turn, 'Fix the next attempt', { row });
      if (values.row === undefined) return { ...focus, summary: 'No row was given, so nothing has changed.' };
      return forceRow(turn, focus, values.row);
    },
    { row },
  ),

  set: viewControl((turn, focus, values) => {
    askFor(turn, 'Set (leave the rest empty)', settable(turn, focus));
    return setState(turn, focus, values);
  }, state),

  dice: viewControl(
    (turn, focus, values) => {
      askFor(turn, 'Enter the next dice', { faces });
      const entered = values.faces ?? [];
      const character = focus.characterId ? referenceTo({ id: focus.characterId }) : undefined;
      return { ...focus, summary: diceEntered(entered, enterDice(turn, entered, character)) };
    },
    { faces },
  ),
};
