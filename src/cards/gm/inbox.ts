import type { Inbox, InboxItem } from '../../game/gm/inbox.ts';
import { button, buttons } from '../controls.ts';
import { embed } from '../embed.ts';
import { rulingButtons } from '../gurps/card.ts';
import { warnings } from '../gurps/odds.ts';
import type { Message } from '../message.ts';
import { notice } from '../notices.ts';
import { pageButtons } from '../pages.ts';
import { narrateButton } from '../progress.ts';
import { who } from '../story.ts';
import { bold, count, joinLines, joinParts } from '../text.ts';

/** A row of buttons for each item, and one to turn the page. */
export const INBOX_PAGE_SIZE = 4;

function entry(item: InboxItem, number: number) {
  const at = `at ${bold(item.artifactName)}`;
  const tag = `${number} · `;
  switch (item.type) {
    case 'ruling':
      return {
        text: joinLines(
          `${tag}Does ${bold(item.skill)} fit, for ${who(item.characterName)} ${at}?`,
          ...(item.forecast ? warnings(item.forecast) : []),
        ),
        rows: buttons(...rulingButtons(item.card, item.skillIndex, tag)),
      };
    case 'narration':
      return {
        text: `${tag}Narrate ${item.wanted}, for ${item.characterName ? bold(item.characterName) : 'the table'} ${at}.`,
        rows: buttons(narrateButton(item.artifactId, item.askId, `${tag}Narrate`)),
      };
    case 'referees-choice':
      return {
        text: `${tag}The damage table gave 100 ${at}. Choose its performance, which may even go up.`,
        rows: buttons(button(`${tag}Set performance`, ['set', item.artifactId, ''], 'main')),
      };
  }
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
    rows: [...entries.flatMap(({ rows }) => rows), ...pageButtons(['inbox'], page, pages)],
    private: true,
    inPlace: true,
  };
}
