import type { Catalog } from '../src/discord/definitions.ts';
import { help, privacy, privacyControls } from './about.ts';
import { aid, aidControls } from './aid.ts';
import { artifactCommand, artifactControls } from './artifact/index.ts';
import { characterCommand, characterControls } from './character.ts';
import { enigma, enigmaControls } from './enigma.ts';
import { gmControls } from './gm/controls.ts';
import { gm } from './gm/index.ts';
import { proposalControls } from './proposals.ts';
import { around, cardFor, explain, presumed } from './replies.ts';

export const catalog: Catalog = {
  commands: [enigma, aid, artifactCommand, characterCommand, gm, help, privacy],
  controls: {
    ...enigmaControls,
    ...aidControls,
    ...proposalControls,
    ...artifactControls,
    ...characterControls,
    ...gmControls,
    ...privacyControls,
  },
  around,
  explain,
  presumed,
  redraw: cardFor,
};
