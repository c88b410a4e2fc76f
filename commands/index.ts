import type { Catalog } from '../src/discord/definitions.ts';
import { help, privacy, privacyControls } from './about.ts';
import { aidControls } from './aid/controls.ts';
import { aid } from './aid/index.ts';
import { artifactControls } from './artifact/controls.ts';
import { artifactCommand } from './artifact/index.ts';
import { characterCommand, characterControls } from './character.ts';
import { enigmaControls } from './enigma/controls.ts';
import { enigma } from './enigma/index.ts';
import { gmControls } from './gm/controls.ts';
import { gm } from './gm/index.ts';
import { announcingGms, explain } from './replies.ts';

export const catalog: Catalog = {
  commands: [enigma, aid, artifactCommand, characterCommand, gm, help, privacy],
  controls: {
    ...enigmaControls,
    ...aidControls,
    ...artifactControls,
    ...characterControls,
    ...gmControls,
    ...privacyControls,
  },
  around: announcingGms,
  explain,
};
