import { listCard } from '../../src/cards/artifact.ts';
import { changesText, importCard } from '../../src/cards/gm/panel.ts';
import { type Message, notice } from '../../src/cards/message.ts';
import {
  action,
  type Command,
  type Controls,
  control,
  option,
  required,
  type Suggest,
} from '../../src/discord/definitions.ts';
import { library } from '../../src/files/library.ts';
import { type ArtifactTarget, findArtifact } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { editFields, putBack } from '../../src/game/gm/editing.ts';
import {
  createArtifact,
  deleteArtifact,
  hide,
  openForEditing,
  prepareFromLibrary,
  reveal,
} from '../../src/game/gm/preparation.ts';
import { bring, preparedElsewhere } from '../../src/game/gm/transfer.ts';
import { listView, tableView } from '../../src/game/views/player.ts';
import { GAMES } from '../../src/model/fields.ts';
import { choice, flag, name } from '../../src/model/kinds.ts';
import { anyArtifact, rank, suggestArtifacts } from '../options.ts';
import { inPlace, panelFor, tableFor } from '../replies.ts';
import { exportFile, history, importFile } from './files.ts';

export function editingPanel(context: Context, target: ArtifactTarget): Message {
  const artifact = openForEditing(context, target);
  const earned =
    tableView(context, artifact).characters.some(({ facts }) => facts.length > 0) || artifact.condition.solved;
  const caution =
    '⚠️ Players have already earned parts of this, and will see whatever you write for those. `/gm reset` starts them over.';
  return panelFor(context, artifact, earned ? caution : undefined);
}

export const artifactControls = {
  artifacts: control((context, { page }) => listCard(listView(context), page)),
  edit: control((context, { artifactId }) => editingPanel(context, { artifactId })),
  // Its answers are read by the artifact's own table of fields.
  fields(context, { artifactId, form }, answers) {
    const rewritten = editFields(context, artifactId, form, answers);
    return panelFor(context, rewritten.artifact, changesText(rewritten));
  },
  // A new message, so that a double click does not land on the button that would put this back in its turn.
  'put-back': control((context, { editStep }) => {
    const restored = putBack(context, editStep);
    const [only, another] = restored;
    if (only && !another) return panelFor(context, only.artifact, `Put back. ${changesText(only)}`);
    return importCard(restored, context.store.actions.latestStep(), 'Put back');
  }),
  reveal: control((context, { artifactId, onPanel }) => {
    const artifact = reveal(context, { artifactId });
    return [...(onPanel ? [inPlace(panelFor(context, artifact))] : []), tableFor(context, artifact)];
  }),
  hide: control((context, { artifactId }) => inPlace(panelFor(context, hide(context, { artifactId })))),
  delete: control((context, { artifactId }) => notice(`${deleteArtifact(context, { artifactId }).name} is deleted.`)),
} satisfies Partial<Controls>;

const artifact = required(anyArtifact);
const game = option(choice(GAMES), 'Whose rules it is played by');

const suggestFromLibrary: Suggest = (_, typed, others) => {
  const shelf = library().filter((each) => (others.game ?? each.game) === each.game);
  return rank(
    shelf.map((each) => ({ name: each.name, note: each.game.toUpperCase() })),
    typed,
  );
};

const suggestOwn: Suggest = (context, typed) => {
  const whereIs = (spaceId: string) => (spaceId === context.place.spaceId ? 'this server' : 'another server or a DM');
  return rank(
    preparedElsewhere(context).map((each) => ({ ...each, note: whereIs(each.spaceId) })),
    typed,
  );
};

export const artifactCommand: Command = {
  name: 'artifact',
  description: 'See the artifacts here, or prepare one as GM',
  subcommands: {
    list: action('List the artifacts here', {}, (context) => listCard(listView(context), 0)),

    show: action('Post an artifact’s card, with who knows what', { artifact }, (context, values) =>
      tableFor(context, findArtifact(context, values, 'revealed')),
    ),

    history,

    create: action(
      'GM: prepare an artifact in secret',
      { name: required(option(name, 'What the players will call it')), game: required(game) },
      (context, values) => panelFor(context, createArtifact(context, values.name, values.game)),
    ),

    library: action(
      'GM: prepare a ready-made artifact',
      { name: option(name, 'Which one. Default: one at random.', suggestFromLibrary), game },
      (context, values) =>
        panelFor(
          context,
          prepareFromLibrary(context, library(), values.name, values.game),
          'Anyone can read Curio’s library, so change its name and details if your players might look.',
        ),
    ),

    edit: action('GM: change an artifact, or make a quick one secret', { artifact }, (context, values) =>
      editingPanel(context, values),
    ),

    reveal: action(
      'GM: show a hidden artifact to the players',
      { artifact: { ...artifact, suggest: suggestArtifacts(({ revealed }) => !revealed) } },
      (context, values) => tableFor(context, reveal(context, values)),
    ),

    bring: action(
      'GM: move here an artifact that you prepared elsewhere',
      {
        artifact: { ...artifact, suggest: suggestOwn },
        'keep-progress': option(flag, 'Progress can follow within one server. Default true.'),
      },
      (context, values) => {
        const brought = bring(context, values.artifact, values['keep-progress']);
        return [
          panelFor(context, brought, 'It is in this channel now.'),
          ...(brought.revealed ? [tableFor(context, brought)] : []),
        ];
      },
    ),

    import: importFile,
    export: exportFile,

    delete: action('GM: delete an artifact and its history', { artifact }, (context, values) =>
      notice(`${deleteArtifact(context, values).name} is deleted.`),
    ),
  },
};
