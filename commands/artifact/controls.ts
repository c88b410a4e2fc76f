import { listCard } from '../../src/cards/artifact.ts';
import { panelCard } from '../../src/cards/gm/panel.ts';
import { notice } from '../../src/cards/notices.ts';
import { pageIn } from '../../src/cards/pages.ts';
import { control, type Handler } from '../../src/discord/definitions.ts';
import { editFields } from '../../src/game/gm/editing.ts';
import { deleteArtifact, hide, openForEditing, reveal } from '../../src/game/gm/preparation.ts';
import { listView } from '../../src/game/views/player.ts';
import { inPlace, tableFor } from '../replies.ts';

/** Its answers are read by the artifact's field table, which depends on the game. */
const fields: Handler = {
  options: {},
  run: (turn, answers, [artifactId = '', form = '']) =>
    panelCard(editFields(turn, artifactId, form, answers), 'Saved.'),
};

export const artifactControls = {
  artifacts: control((turn, [page]) => listCard(listView(turn), pageIn(page))),
  edit: control((turn, [artifactId = '']) => panelCard(openForEditing(turn, { artifactId }))),
  fields,
  reveal: control((turn, [artifactId = '']) => tableFor(turn, reveal(turn, { artifactId }))),
  hide: control((turn, [artifactId = '']) => inPlace(panelCard(hide(turn, { artifactId })))),
  delete: control((turn, [artifactId = '']) => notice(`${deleteArtifact(turn, { artifactId }).name} is deleted.`)),
};
