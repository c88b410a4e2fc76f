import { listCard, watchNotice } from '../../src/cards/artifact.ts';
import { recapCard } from '../../src/cards/campaign.ts';
import type { Arguments } from '../../src/cards/controls.ts';
import { importCard, panelCard, putBackNote, savedNote } from '../../src/cards/gm/panel.ts';
import { type Message, notice } from '../../src/cards/message.ts';
import { action, type Command, type Controls, option, required } from '../../src/discord/definitions.ts';
import { library } from '../../src/files/library.ts';
import { type ArtifactTarget, findArtifact } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { bring } from '../../src/game/gm/bringing.ts';
import { changedAt, editFields, isPartlyEarned, isRewritten, putBack } from '../../src/game/gm/editing.ts';
import { lasting } from '../../src/game/gm/lasting.ts';
import {
  asOneEdit,
  deleteArtifact,
  hide,
  openForEditing,
  playersNamesake,
  prepare,
  prepareFromLibrary,
  reveal,
} from '../../src/game/gm/preparation.ts';
import { requireGm } from '../../src/game/gm/rights.ts';
import { discover, inventArtifact } from '../../src/game/mysteries/discovery.ts';
import { recap } from '../../src/game/views/campaign.ts';
import { listView } from '../../src/game/views/player.ts';
import { watch } from '../../src/game/watching.ts';
import type { Artifact, Listing } from '../../src/model/artifact.ts';
import { FIELDS, GAMES, tidyDefinition } from '../../src/model/fields.ts';
import { choice, flag, integer, name, text } from '../../src/model/kinds.ts';
import { anyArtifact, characterOption, lastingAction } from '../options.ts';
import { afterEdits, inPlace, resumedAt, sparingNews, tableFor } from '../replies.ts';
import { suggestArtifacts, suggestFromLibrary, suggestOwn } from '../suggestions.ts';
import { exportFile, history, importFile } from './files.ts';
import { findActions, findControls } from './finds.ts';
import { editInTurns } from './long-edit.ts';
import { closeAction, experimentAction, guessAction, mysteryControls } from './mysteries.ts';

const panelFor = (context: Context, artifact: Artifact, note?: string, editStep?: number): Message =>
  panelCard(artifact, context.store.writing.versionsOf(artifact.id), note, editStep);

function editingPanel(context: Context, target: ArtifactTarget): Message {
  const artifact = openForEditing(context, target);
  const caution = '⚠️ Players have already earned parts of this, and will see any change to those.';
  return panelFor(context, artifact, isPartlyEarned(context, artifact) ? caution : undefined);
}

function putBackImport(context: Context, editStep: number): Message[] {
  const { edits, news, warning } = editInTurns(context, {
    allow: requireGm,
    items: (): Listing[] => changedAt(context, editStep),
    write: (listing, step) => putBack(context, listing, editStep, step),
  });
  const [only, another] = edits;
  const answer =
    only && !another && !warning
      ? panelFor(context, only.artifact, putBackNote(only, true))
      : { ...importCard(edits, editStep, 'Put back'), content: warning };
  return [answer, ...news];
}

const unveiled = (context: Context, artifact: Artifact): Message[] => [
  tableFor(context, artifact),
  ...resumedAt(context, artifact),
];

const deleting = lasting(
  (context: Context, target: ArtifactTarget): Message => notice(`${deleteArtifact(context, target).name} is deleted.`),
);

export const artifactControls = {
  watch: lasting((context, target: Arguments<'watch'>) => {
    const watched = watch(context, target, target.near);
    const answer = watchNotice(watched);
    // The artifact's own card lists who is near, so it is the place to step away.
    return context.source?.isPublic && !watched.unchanged
      ? [sparingNews(context, tableFor(context, watched.artifact)), { ...answer, rows: [] }]
      : inPlace(answer);
  }),
  ...mysteryControls,
  ...findControls,
  recap: (context, { days, page }) => recapCard(recap(context, days, page), days),
  artifacts: (context, { page }) => listCard(listView(context, page)),
  edit: editingPanel,
  // Its answers are read by the artifact's own table of fields.
  fields: lasting((context, { artifactId, form }, answers) => {
    const saved = editFields(context, artifactId, form, answers);
    const editStep = isRewritten(saved) ? context.store.actions.latestStep() : undefined;
    return [panelFor(context, saved.artifact, savedNote(saved), editStep), ...afterEdits(context, [saved])];
  }),

  'put-back': lasting((context, { editStep, artifactId }) => {
    if (artifactId === undefined) return putBackImport(context, editStep);
    const [listing] = changedAt(context, editStep, artifactId);
    const restored = asOneEdit(context, (step) => putBack(context, listing, editStep, step));
    return [panelFor(context, restored.artifact, putBackNote(restored, false)), ...afterEdits(context, [restored])];
  }),

  reveal: lasting((context, { artifactId, onPanel }) => {
    const artifact = reveal(context, { artifactId });
    return [...(onPanel ? [inPlace(panelFor(context, artifact))] : []), ...unveiled(context, artifact)];
  }),
  hide: lasting((context, { artifactId }) => inPlace(panelFor(context, hide(context, { artifactId })))),
  delete: deleting,
} satisfies Partial<Controls>;

const artifact = required(anyArtifact);
const game = option(choice(GAMES), 'Whose rules it is played by');
const setting = option(FIELDS.gurps.setting.kind, 'What kind of world it comes from. Default: this channel’s last.');
const edition = option(FIELDS.exp.edition.kind, 'EXP: its edition. Default: this channel’s.');

export const artifactCommand: Command = {
  name: 'artifact',
  description: 'See the artifacts here, or prepare one as GM',
  subcommands: {
    discover: action(
      'Find a newly invented artifact, whose secrets nobody knows',
      { game: required(game), setting, edition },
      (context, values) => tableFor(context, discover(context, values)),
    ),

    experiment: experimentAction,
    guess: guessAction,
    ...findActions,

    list: action('List the artifacts here, and how far each has got', {}, (context) => listCard(listView(context, 0))),

    show: action('Post an artifact’s card, with who knows what', { artifact }, (context, values) =>
      tableFor(context, findArtifact(context, values, 'revealed')),
    ),

    watch: lastingAction(
      'Stand near an artifact, or step away from it',
      {
        artifact,
        character: characterOption('Who. Default: your active character. A GM can name a new NPC.'),
        near: option(flag, 'False steps away. Default true.'),
      },
      (context, values) => watchNotice(watch(context, values, values.near ?? true)),
    ),

    history,

    recap: action(
      'See who solved, broke or was hurt by what, across the server',
      { days: option(integer(1, 3650), 'How far back. Default 7.') },
      (context, { days = 7 }) => recapCard(recap(context, days, 0), days),
    ),

    create: lastingAction(
      'GM: prepare an artifact in secret',
      {
        name: required(option(name, 'What the players will call it')),
        game: required(game),
        description: option(text, 'What the players see'),
        truth: option(text, 'What it really is'),
        reveal: option(flag, 'Whether to show it to the players at once. Default false.'),
      },
      (context, { name, game, reveal: revealing, ...fields }) => {
        const prepared = prepare(context, { name, game, revealed: false, definition: tidyDefinition(game, fields) });
        if (!revealing) return panelFor(context, prepared);
        // Asking about the clash here would take back the artifact that the question says to rename.
        if (playersNamesake(context, prepared)) {
          const note =
            '⚠️ It is still hidden, since the players have one of this name too. Rename it, or press **Reveal**.';
          return panelFor(context, prepared, note);
        }
        const created = reveal(context, { artifactId: prepared.id });
        // The panel answers, since a public answer would show everyone the truth among the command's options.
        return [panelFor(context, created), tableFor(context, created)];
      },
    ),

    invent: lastingAction(
      'GM: prepare a newly invented artifact',
      { game: required(game), setting, edition },
      (context, values) => panelFor(context, prepare(context, inventArtifact(context, values))),
    ),

    library: lastingAction(
      'GM: prepare a ready-made artifact',
      { name: option(name, 'Which one. Default: one at random.', suggestFromLibrary), game },
      (context, values) =>
        panelFor(
          context,
          prepareFromLibrary(context, library(), values.name, values.game),
          'Anyone can read Curio’s library, so change its name and details if your players might look.',
        ),
    ),

    edit: action('GM: change an artifact, or make a quick one secret', { artifact }, editingPanel),

    reveal: lastingAction(
      'GM: show a hidden artifact to the players',
      { artifact: { ...artifact, suggest: suggestArtifacts(({ revealed }) => !revealed) } },
      (context, values) => unveiled(context, reveal(context, values)),
    ),

    bring: lastingAction(
      'GM: move or copy here an artifact that you wrote in elsewhere',
      {
        artifact: { ...artifact, suggest: suggestOwn },
        'keep-progress': option(flag, 'False makes a fresh copy, even within one server. Default true.'),
      },
      (context, values) => {
        const { artifact: brought, moved } = bring(context, values.artifact, values['keep-progress']);
        const copied = 'This is a new copy, with no progress. It is hidden until you press **Reveal**.';
        const panel = panelFor(context, brought, moved ? 'It is in this channel now.' : copied);
        return brought.revealed ? [panel, ...unveiled(context, brought)] : panel;
      },
    ),

    close: closeAction,
    import: importFile,
    export: exportFile,

    delete: action('Delete an artifact: as GM, or one that only you have played', { artifact }, deleting),
  },
};
