import type { Inbox, InboxItem } from '../../game/gm/inbox.ts';
import { buttons, controlId } from '../controls.ts';
import { embed } from '../embed.ts';
import { cardsOf } from '../games.ts';
import type { Message } from '../message.ts';
import { notice } from '../notices.ts';
import { pageButtons } from '../pages.ts';
import { narrateButton } from '../progress.ts';
import { bold, count, joinParts } from '../text.ts';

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
