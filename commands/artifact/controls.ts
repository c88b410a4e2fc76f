import { listCard } from '../../src/cards/artifact.ts';
import { panelCard } from '../../src/cards/gm/panel.ts';
import type { Message } from '../../src/cards/message.ts';
import { notice } from '../../src/cards/notices.ts';
import { type Controls, control } from '../../src/discord/definitions.ts';
import type { ArtifactTarget } from '../../src/game/artifacts.ts';
import type { Context } from '../../src/game/context.ts';
import { editFields } from '../../src/game/gm/editing.ts';
import { deleteArtifact, hide, openForEditing, reveal } from '../../src/game/gm/preparation.ts';
import { listView, tableView } from '../../src/game/views/player.ts';
import { inPlace, tableFor } from '../replies.ts';

export function editingPanel(context: Context, target: ArtifactTarget): Message {
  const artifact = openForEditing(context, target);
  const earned =
    tableView(context, artifact).characters.some(({ facts }) => facts.length > 0) || artifact.condition.solved;
  const caution =
    '⚠️ Players have already earned parts of this, and will see whatever you write for those. `/gm reset` starts them over.';
  return panelCard(artifact, earned ? caution : undefined);
}

export const artifactControls = {
  artifacts: control((context, { page }) => listCard(listView(context), page)),
  edit: control((context, { artifactId }) => editingPanel(context, { artifactId })),
  // Its answers are read by the artifact's own table of fields.
  fields: (context, { artifactId, form }, answers) =>
    panelCard(editFields(context, artifactId, form, answers), 'Saved.'),
  reveal: control((context, { artifactId, onPanel }) => {
    const artifact = reveal(context, { artifactId });
    return [...(onPanel ? [inPlace(panelCard(artifact))] : []), tableFor(context, artifact)];
  }),
  hide: control((context, { artifactId }) => inPlace(panelCard(hide(context, { artifactId })))),
  delete: control((context, { artifactId }) => notice(`${deleteArtifact(context, { artifactId }).name} is deleted.`)),
} satisfies Partial<Controls>;
