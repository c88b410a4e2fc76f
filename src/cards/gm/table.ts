import type { Gm } from '../../game/context.ts';
import type { Inbox, InboxItem } from '../../game/gm/inbox.ts';
import type { Lapse } from '../../game/gm/overrides.ts';
import { buttons, controlId, pageButtons } from '../controls.ts';
import { embed } from '../embed.ts';
import { cardsOf } from '../games.ts';
import { type Message, mentionAll, notice } from '../message.ts';
import { narrateButton } from '../progress.ts';
import { bold, count, duration, joinLines, joinParts } from '../text.ts';

export const settingsCard = ({ gms, quickPlay }: { gms: Gm[]; quickPlay: boolean }): Message => ({
  embed: embed({
    title: '⚙️ This channel',
    tone: 'gm',
    body: joinLines(
      `**GMs:** ${mentionAll(gms)}`,
      `**Quick play:** ${quickPlay ? 'on, so players can start artifacts of their own' : 'off, so only GMs can start artifacts'}`,
    ),
  }),
  private: true,
});

export const timeCard = (hours: number, lapses: Lapse[]): Message => ({
  embed: embed({
    title: `🕰️ ${duration(hours * 60)} of game time goes by`,
    tone: 'gm',
    sections: [
      {
        name: 'Away for more than a day, so back at Start',
        lines: lapses.map(({ character, artifact }) => `${bold(character)}, at ${bold(artifact)}`),
      },
    ],
    restIsIn: '`/artifact show`',
  }),
});

export function diceEntered(faces: number[], characterName: string | undefined): string {
  if (faces.length === 0) return `No dice are waiting${characterName ? ` for ${characterName}` : ''}.`;
  return `The next dice ${characterName ? `that ${characterName} rolls` : 'rolled'} here will show ${faces.join(' ')}.`;
}

export const unpingableRole = (): Message =>
  notice(
    'Discord will not ping that role when a ruling waits. In the role’s settings, turn on “Allow anyone to @mention this role”.',
  );

export const stillGmIn = (threadIds: string[]): Message => ({
  content: `These threads have GMs of their own, so use \`/gm remove\` there too: ${threadIds.map((id) => `<#${id}>`).join(' ')}`,
  private: true,
});

/** A row of buttons for each item, and one to turn the page. */
export const INBOX_PAGE_SIZE = 4;

function entry(item: InboxItem, number: number) {
  const { artifact } = item;
  const tag = `${number} · `;
  if ('waiting' in item) return cardsOf(artifact).inboxEntry(item.waiting, artifact, tag);
  return {
    text: `${tag}Narrate ${item.wanted}, for ${item.characterName ? bold(item.characterName) : 'the table'} at ${bold(artifact.name)}.`,
    buttons: [narrateButton(artifact.id, item.askId, `${tag}Narrate`)],
  };
}

export function inboxCard({ items, page, pages, total }: Inbox): Message {
  if (total === 0) return { ...notice('Nothing waits for you here.'), inPlace: true };
  const entries = items.map((item, index) => entry(item, page * INBOX_PAGE_SIZE + index + 1));
  return {
    embed: embed({
      title: `📥 ${count(total, 'thing')} waiting for you`,
      tone: 'gm',
      body: entries.map(({ text }) => text).join('\n\n'),
      footer: joinParts(pages > 1 && `Page ${page + 1} of ${pages}`),
    }),
    rows: [
      ...entries.flatMap((each) => buttons(...each.buttons)),
      ...pageButtons((page) => controlId('inbox', { page }), page, pages),
    ],
    private: true,
    inPlace: true,
  };
}
