import { listCard } from '../../src/cards/artifact.ts';
import { panelCard } from '../../src/cards/gm/panel.ts';
import type { Message } from '../../src/cards/message.ts';
import { notice } from '../../src/cards/notices.ts';
import { pageIn } from '../../src/cards/pages.ts';
import { control, type Handler } from '../../src/discord/definitions.ts';
import type { ArtifactTarget } from '../../src/game/artifacts.ts';
import { editFields } from '../../src/game/gm/editing.ts';
import { deleteArtifact, hide, openForEditing, reveal } from '../../src/game/gm/preparation.ts';
import type { Turn } from '../../src/game/turn.ts';
import { listView, tableView } from '../../src/game/views/player.ts';
import { inPlace, tableFor } from '../replies.ts';

export function editingPanel(turn: Turn, target: ArtifactTarget): Message {
  const artifact = openForEditing(turn, target);
  const earned =
    tableView(turn, artifact).characters.some(({ facts }) => facts.length > 0) || artifact.condition.solved;
  const caution =
    '⚠️ Players have already earned parts of this, and will see whatever you write for those. `/gm reset` starts them over.';
  return panelCard(artifact, earned ? caution : undefined);
}

/** Its answers are read by the artifact's field table, which depends on the game. */
const fields: Handler = {
  options: {},
  run: (turn, answers, [artifactId = '', form = '']) =>
    panelCard(editFields(turn, artifactId, form, answers), 'Saved.'),
};

export const artifactControls = {
  artifacts: control((turn, [page]) => listCard(listView(turn), pageIn(page))),
  edit: control((turn, [artifactId = '']) => editingPanel(turn, { artifactId })),
  fields,
  reveal: control((turn, [artifactId = '', pressedOn]) => {
    const artifact = reveal(turn, { artifactId });
    return [...(pressedOn === 'panel' ? [inPlace(panelCard(artifact))] : []), tableFor(turn, artifact)];
  }),
  hide: control((turn, [artifactId = '']) => inPlace(panelCard(hide(turn, { artifactId })))),
  delete: control((turn, [artifactId = '']) => notice(`${deleteArtifact(turn, { artifactId }).name} is deleted.`)),
};
