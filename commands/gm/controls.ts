import type { Arguments } from '../../src/cards/controls.ts';
import { INBOX_PAGE_SIZE, inboxCard } from '../../src/cards/gm/inbox.ts';
import { diceEntered } from '../../src/cards/gm/table.ts';
import { gmViewCard } from '../../src/cards/gm/view.ts';
import type { Message } from '../../src/cards/message.ts';
import { notice } from '../../src/cards/notices.ts';
import { narrationCard } from '../../src/cards/progress.ts';
import { capitalised } from '../../src/cards/text.ts';
import { type Controls, control, type Options, option, required, type Values } from '../../src/discord/definitions.ts';
import { findAsGm } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { playOf } from '../../src/game/games.ts';
import { readInbox } from '../../src/game/gm/inbox.ts';
import type { Overridden } from '../../src/game/gm/intervention.ts';
import { narrate } from '../../src/game/gm/narration.ts';
import { identifyByRolePlay, lock, reset, setState } from '../../src/game/gm/overrides.ts';
import { enterDice } from '../../src/game/gm/table.ts';
import { undo } from '../../src/game/gm/undo.ts';
import { forceRow } from '../../src/game/gurps/rulings.ts';
import { confirm, FormNeeded } from '../../src/game/interruptions.ts';
import { referenceTo } from '../../src/game/lookup.ts';
import { gmView } from '../../src/game/views/gm.ts';
import { name, text } from '../../src/model/kinds.ts';
import { inPlace, newsOf } from '../replies.ts';
import { faces, row, state } from './options.ts';

/** Asks in a form for the options that the matching command takes. */
function askFor(context: Context, title: string, options: Options): void {
  if (context.consent.submitted) return;
  const inputs = Object.entries(options).map(([id, { kind, description }]) => ({
    id,
    label: capitalised(id),
    hint: description,
    schema: kind.schema,
  }));
  throw new FormNeeded({ title, inputs });
}

/** A button of GM view: it does its work, redraws the view, and posts any news. */
const viewControl = <A extends Arguments<'gm-view'>, O extends Options = Record<never, never>>(
  work: (context: Context, focus: A, values: Values<O>) => Overridden,
  options?: O,
) =>
  control((context, focus: A, values): Message[] => {
    findAsGm(context, focus);
    const done = work(context, focus, values);
    const view = gmView(context, focus.artifactId, focus.characterId);
    return [inPlace(gmViewCard(view, done.summary)), ...newsOf(context, done)];
  }, options);

function settable(context: Context, focus: Arguments<'set'>): Options {
  const { personal, shared } = playOf(findAsGm(context, focus)).settable;
  const names = focus.characterId || shared.length === 0 ? [...personal, ...shared] : shared;
  return Object.fromEntries(names.map((name) => [name, state[name]]));
}

export const gmControls = {
  'gm-view': control((context, { artifactId, characterId }) => gmViewCard(gmView(context, artifactId, characterId))),

  'gm-focus': control(
    (context, { artifactId }, { choice }) => inPlace(gmViewCard(gmView(context, artifactId, choice))),
    {
      choice: required(option(name, 'Whose numbers to show')),
    },
  ),

  inbox: control((context, { page }) => inboxCard(readInbox(context, page, INBOX_PAGE_SIZE))),

  narrate: control(
    (context, { artifactId, askId }, { words }) => {
      const narration = narrate(context, artifactId, askId, words);
      return words === undefined ? notice('Marked as told. Nothing was posted.') : narrationCard(narration, words);
    },
    { words: option(text, 'What the GM says') },
  ),

  undo: viewControl((context, focus) => undo(context, focus, focus.action)),
  lock: viewControl((context, focus) => lock(context, focus, focus.locked)),
  reset: viewControl(reset),

  identify: viewControl((context, focus) => {
    confirm(
      context.consent,
      'This posts what the artifact really is, for everyone in the channel to read.',
      'Post the truth',
    );
    return identifyByRolePlay(context, focus);
  }),

  force: viewControl(
    (context, focus, values) => {
      askFor(context, 'Fix the next attempt', { row });
      if (values.row === undefined) return { ...focus, summary: 'No row was given, so nothing has changed.' };
      return forceRow(context, focus, values.row);
    },
    { row },
  ),

  set: viewControl((context, focus, values) => {
    askFor(context, 'Set (leave the rest empty)', settable(context, focus));
    return setState(context, focus, values);
  }, state),

  dice: viewControl(
    (context, focus, values) => {
      askFor(context, 'Enter the next dice', { faces });
      const entered = values.faces ?? [];
      const character = focus.characterId ? referenceTo({ id: focus.characterId }) : undefined;
      return { ...focus, summary: diceEntered(entered, enterDice(context, entered, character)) };
    },
    { faces },
  ),
} satisfies Partial<Controls>;
