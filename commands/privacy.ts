import { personalDataFile } from '../src/cards/files.ts';
import { privacyCard } from '../src/cards/help.ts';
import { notice } from '../src/cards/notices.ts';
import { action, type Command, control, type Later } from '../src/discord/definitions.ts';
import { gmsOf } from '../src/game/gm/rights.ts';
import { confirm } from '../src/game/interruptions.ts';
import { forgetSpace, forgetUser } from '../src/game/privacy.ts';
import type { Turn } from '../src/game/turn.ts';
import { personalDataOf } from '../src/game/views/personal-data.ts';
import { Refusal } from '../src/refusal.ts';

export const privacy: Command = {
  name: 'privacy',
  action: action('See what Curio stores, and export or delete it', {}, (turn) => privacyCard(turn.user.managesServer)),
};

function erasing(turn: Turn, erase: () => Promise<void>, text: string): Later {
  const gmsBefore = JSON.stringify(gmsOf(turn));
  return {
    async later() {
      await erase();
      return (next) => {
        if (JSON.stringify(gmsOf(next)) !== gmsBefore) next.newGms = gmsOf(next);
        return { ...notice(text), inPlace: true };
      };
    },
  };
}

export const privacyControls = {
  'my-data': control((turn) => ({
    async later() {
      const file = await personalDataFile(personalDataOf(turn));
      return () => ({ ...notice('Everything that Curio stores about you, in every server.'), file });
    },
  })),

  'forget-me': control((turn) => {
    confirm(
      turn.consent,
      'This deletes, in every server, your characters and their rolls, the artifacts that you prepared with everyone’s progress at them, and your seats as GM. It cannot be undone.',
      'Delete my data',
    );
    return erasing(turn, () => forgetUser(turn.store, turn.user.id), 'Your data is deleted.');
  }),

  'forget-server': control((turn) => {
    if (!turn.user.managesServer) throw new Refusal('Only someone with Manage Server can delete a server’s data.');
    confirm(
      turn.consent,
      'This deletes every artifact, character, roll and GM in this server, for everyone. It cannot be undone.',
      "Delete this server's data",
    );
    return erasing(turn, () => forgetSpace(turn.store, turn.place.spaceId), 'This server’s data is deleted.');
  }),
};
