import { inboxCards } from '../../src/cards/campaign.ts';
import type { Arguments } from '../../src/cards/controls.ts';
import { diceEntered } from '../../src/cards/gm/table.ts';
import { gmViewCard } from '../../src/cards/gm/view.ts';
import { type Message, notice } from '../../src/cards/message.ts';
import { narrationCard, whisperCard } from '../../src/cards/progress.ts';
import { capitalised } from '../../src/cards/text.ts';
import { type Controls, control, type Options, option, required, type Values } from '../../src/discord/definitions.ts';
import { findAsGm, findBehindScreen, load } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { enterDice } from '../../src/game/dice-tray.ts';
import { playOf } from '../../src/game/games.ts';
import type { Overridden } from '../../src/game/gm/intervention.ts';
import { carryOn, identifyByRolePlay, lock, reset, setState } from '../../src/game/gm/overrides.ts';
import { requireGm } from '../../src/game/gm/rights.ts';
import { forceRow, nextClue } from '../../src/game/gurps/overrides.ts';
import { confirm, FormNeeded, Outdated } from '../../src/game/interruptions.ts';
import { referenceTo } from '../../src/game/lookup.ts';
import { narrate, readWhisper, tell } from '../../src/game/narration.ts';
import { dismiss, readInbox } from '../../src/game/views/campaign.ts';
import { gmView } from '../../src/game/views/gm.ts';
import { chargeCount } from '../../src/model/fields.ts';
import { choice, integer, type Kind, line, name, number, text } from '../../src/model/kinds.ts';
import { parseFaces } from '../../src/rules/dice.ts';
import { CIRCLES } from '../../src/rules/exp/chart.ts';
import { LAST_ROW } from '../../src/rules/gurps/rows.ts';
import { characterOption } from '../options.ts';
import { cardFor, inPlace, newsOf, reportOf } from '../replies.ts';
import { redoing, undoing } from './undo.ts';

const dieFaces: Kind<number[]> = {
  expected: 'numbers from 1 to 1000, as in “3 4 6, 2”, in at most 1,000 characters',
  schema: { ...line.schema, maxLength: undefined },
  read(raw) {
    const faces = parseFaces(line.read(raw) ?? '');
    // Only leaving the option out clears the dice.
    return faces?.length ? faces : undefined;
  },
};

export const faces = option(dieFaces, 'As in “3 4 6, 2”, in the order that the rules roll them. Leave out to clear.');

export const row = option(integer(0, LAST_ROW), 'The row, from 0 to 20. Leave out to clear.');

export const state = {
  attempts: option(integer(0, 10_000), 'GURPS: table rolls made so far, each worth -1'),
  victim: characterOption('GURPS: who the latest mishap hits instead'),
  circle: option(choice(['start', ...CIRCLES] as const), 'EXP: where the persona stands'),
  activations: option(integer(0, 10_000), 'EXP: accidental activations so far, each worth +2'),
  performance: option(number(0, 1000), 'EXP: the artifact’s performance in percent. 0 destroys it.'),
  holder: characterOption('Who holds it. They are not shown how it works.'),
  charges: option(chargeCount, 'How many charges it has left'),
};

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
    findBehindScreen(context, focus);
    const done = work(context, focus, values);
    // The news comes first, since an unlock lets waiting rolls through.
    const news = newsOf(context, done);
    const view = gmView(context, focus.artifactId, focus.characterId);
    return [inPlace(gmViewCard(view, done.summary)), ...news];
  }, options);

function settable(context: Context, focus: Arguments<'set'>): Options {
  const { personal, shared } = playOf(findAsGm(context, focus)).settable;
  const names = focus.characterId || shared.length === 0 ? [...personal, ...shared] : shared;
  return Object.fromEntries([...names, 'holder' as const, 'charges' as const].map((name) => [name, state[name]]));
}

const words = { words: option(text, 'What is said') };

/** The public card that a spent button was on, without it. An outdated card is left to tell its own moment. */
function redrawn(context: Context, { artifactId, characterId, revision }: Arguments<'narrate'>): Message[] {
  const artifact = load(context, { id: artifactId });
  if (!characterId || !context.source?.isPublic || context.source?.hasNews || !artifact.revealed) return [];
  if (context.store.progress.get(artifact, characterId).revision !== revision) return [];
  return [inPlace({ ...cardFor(context, { artifactId, characterId }), content: '', mentions: [] })];
}

export const gmControls = {
  'gm-view': (context, { artifactId, characterId }) => gmViewCard(gmView(context, artifactId, characterId)),

  'gm-focus': control(
    (context, { artifactId }, { choice }) => inPlace(gmViewCard(gmView(context, artifactId, choice))),
    { choice: required(option(name, 'Whose numbers to show')) },
  ),

  inbox: (context, { page }) => inboxCards(readInbox(context, page)),

  post: (context, card) => {
    requireGm(context);
    throw new Outdated(card);
  },

  dismiss: (context, { channelId }) => {
    dismiss(context, channelId);
    return notice(
      `What waits in <#${channelId}> is left out until something new happens there. /gm inbox in that channel still has it.`,
    );
  },

  narrate: control((context, on, values) => {
    const told = narrationCard(narrate(context, on.artifactId, on.askId, values.words));
    return [...redrawn(context, on), told];
  }, words),
  describe: control((context, focus, values) => narrationCard(tell(context, focus, 'mishap', values.words)), words),
  clue: (context, focus) =>
    narrationCard(tell(context, focus, 'clues', nextClue(context, focus.artifactId, focus.told))),
  read: (context, { artifactId, noteId }) => whisperCard(readWhisper(context, artifactId, noteId)),
  // Not a redraw: a double click would land on the player's roll button.
  'carry-on': (context, { artifactId }) => {
    const done = carryOn(context, artifactId);
    const news = newsOf(context, done);
    return news.length > 0 ? news : reportOf(context, done);
  },

  // Not a redraw: a double click would land on the button for the action before.
  undo: (context, focus) => undoing(context, focus, focus.action),
  redo: (context, { artifactId, undoStep }) => redoing(context, artifactId ? { artifactId } : undefined, undoStep),
  lock: viewControl((context, focus) => lock(context, focus, focus.locked)),
  reset: viewControl(reset),
  unforce: viewControl((context, focus) => forceRow(context, focus, undefined)),

  identify: viewControl((context, focus) => {
    const when = findAsGm(context, focus).revealed ? '' : ', once it is revealed';
    confirm(context, `This lets everyone in the channel read what the artifact really is${when}.`, 'Post the truth');
    return identifyByRolePlay(context, focus);
  }),

  force: viewControl(
    (context, focus, values) => {
      askFor(context, 'Fix the next attempt', { row });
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
