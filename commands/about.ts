import { personalDataFile } from '../src/cards/files.ts';
import { helpCard, privacyCard } from '../src/cards/help.ts';
import { type Message, notice } from '../src/cards/message.ts';
import { action, type Command, type Controls } from '../src/discord/definitions.ts';
import type { Context } from '../src/game/context.ts';
import { gmsOf } from '../src/game/gm/rights.ts';
import { confirm, slowly } from '../src/game/interruptions.ts';
import { forgetSpace, forgetUser } from '../src/game/privacy.ts';
import { personalDataOf } from '../src/game/views/personal-data.ts';
import { Refusal } from '../src/refusal.ts';
import { announcementSince, inPlace } from './replies.ts';

export const help: Command = {
  name: 'help',
  action: action('How to use Curio, on one screen', {}, ({ hosting }) => helpCard(hosting)),
};

export const privacy: Command = {
  name: 'privacy',
  action: action('See what Curio stores, and export or delete it', {}, (context) =>
    privacyCard(context.user.managesServer, context.hosting),
  ),
};

function erasing(context: Context, erase: () => Promise<void>, text: string): Message[] {
  const gms = gmsOf(context);
  const before = slowly(context, () => erase().then(() => gms));
  return [inPlace(notice(text)), ...announcementSince(context, before)];
}

export const privacyControls = {
  'my-data': (context) => ({
    ...notice(
      'Your characters, rolls and writing, from every server. Your rolls lack their hidden dice, and anything else that is held back is marked “withheld”.',
    ),
    file: slowly(context, () => personalDataFile(personalDataOf(context))),
  }),

  'forget-me': (context) => {
    confirm(
      context,
      'This deletes, in every server, your characters and their rolls, your copies of artifacts, any text that only you wrote, the artifacts that only you played, and your place as GM (unless a role gives it). Other people’s play stays. Export my data has all of that but your hidden dice and what it marks “withheld”. It cannot be undone.',
      'Delete my data',
    );
    return erasing(context, () => forgetUser(context.store, context.user.id), 'Your data is deleted.');
  },

  'forget-server': (context) => {
    if (!context.user.managesServer) throw new Refusal('Only someone with Manage Server can delete a server’s data.');
    confirm(
      context,
      'This deletes every artifact, character, roll and GM in this server, for everyone. It cannot be undone.',
      "Delete this server's data",
    );
    return erasing(context, () => forgetSpace(context.store, context.place.spaceId), 'This server’s data is deleted.');
  },
} satisfies Partial<Controls>;
