import type { Highlight, Inbox, InboxItem, Recap } from '../game/views/campaign.ts';
import { TOPICS } from '../model/events.ts';
import { LIMITS } from '../model/limits.ts';
import { count } from '../model/units.ts';
import { button, buttons, controlId, pageButtons, pageLabel } from './controls.ts';
import { embed } from './embed.ts';
import { findsSection } from './finds/cards.ts';
import { cardsOf } from './games.ts';
import { type Message, notice } from './message.ts';
import { guessInInbox } from './mysteries/gm-guesses.ts';
import { carryOnButton, narrateButton, storyOf } from './progress.ts';
import { proposalButtons, proposalText } from './proposals.ts';
import { bold, joinLines, joinParts } from './text.ts';

const ago = (at: number): string => `<t:${Math.floor(at / 1000)}:R>`;

function highlightLine({ artifact, event }: Highlight): string {
  const { title, text } = storyOf({ ...event, stockLine: undefined });
  const whom = event.type === 'override' && event.character ? ` (${bold(event.character)})` : '';
  const [emoji] = title.split(' ');
  return `${emoji} ${bold(artifact.name)} in <#${artifact.channelId}>, ${ago(event.at)}: ${text}${whom}`;
}

export function recapCard({ items, page, pages, finds }: Recap, days: number): Message {
  const span = days === 1 ? 'day' : `${days} days`;
  if (items.length === 0 && finds.items.length === 0) {
    return notice(
      `Nothing to recap from the last ${span}. It tells what was solved or broken, and who was hurt, at artifacts that you can still see: here, in the channels that you run, or where you have an active character.`,
    );
  }
  const toPage = (label: string, page: number) => button(label, controlId('recap', { days, page }));
  return {
    embed: embed({
      title: `📜 The last ${span}`,
      tone: 'odd',
      sections: [{ name: '', lines: items.map(highlightLine) }, findsSection(finds, 'What the party has', true)],
      footer: joinParts(pageLabel({ page, pages }), 'Only the channels that you play in or run'),
    }),
    rows: buttons(page < pages - 1 && toPage('Earlier', page + 1), page > 0 && toPage('Later', page - 1)),
    private: true,
    inPlace: true,
  };
}

function request(item: InboxItem, tag: string) {
  const { artifact } = item;
  if ('waiting' in item) return cardsOf(artifact).inboxEntry(item.waiting, artifact, tag);
  if ('guess' in item) return guessInInbox(item.guess, tag);
  if ('paused' in item) {
    const text = `${tag}${bold(artifact.name)} is paused, since harm was done.`;
    return { text, buttons: [carryOnButton(artifact.id, tag)] };
  }
  const who = item.characterName ? bold(item.characterName) : 'the table';
  if ('proposal' in item)
    return {
      text: tag + proposalText(item.proposal, who, artifact.name),
      buttons: proposalButtons(item.proposal, tag),
    };
  if ('unposted' in item) {
    return {
      text: `${tag}${who}’s latest card at ${bold(artifact.name)} may not have reached the channel.`,
      buttons: [button(`${tag}Post it`, controlId('post', item.unposted), 'yes')],
    };
  }
  // A mishap is asked about under whoever rolled, who need not be the one that it hit.
  const occasion = item.topic === 'mishap' || item.topic === 'bystander' ? `after ${who}’s attempt` : `for ${who}`;
  const when = joinParts(!!item.roll && `Roll ${item.roll}`, !!item.at && ago(item.at));
  return {
    text: `${tag}Narrate ${TOPICS[item.topic].wanted}, ${occasion} at ${bold(artifact.name)}. ${when}`,
    buttons: [narrateButton(artifact.id, item.askId, `${tag}Narrate`)],
  };
}

function entry(item: InboxItem, number: number) {
  const { artifact, isHere } = item;
  const own = request(item, `${number} · `);
  // An answer is posted in the channel where it is given, so that has to be the artifact's.
  if (isHere) return own;
  const dismiss = controlId('dismiss', { channelId: artifact.channelId ?? '', number });
  return {
    text: joinLines(own.text, `Answer it in <#${artifact.channelId}>.`),
    buttons: [button(`${number} · Dismiss that channel`, dismiss)],
  };
}

function waitingCard({ items, hasMore, page, pages, total }: Inbox): Message {
  const entries = items.map((item, index) => entry(item, index + 1));
  return {
    embed: embed({
      title: `📥 ${hasMore ? 'Over ' : ''}${count(total, 'thing')} waiting for you`,
      tone: 'gm',
      sections: [{ name: 'Waiting', lines: entries.map(({ text }) => text) }],
      footer: joinParts(pageLabel({ page, pages })),
    }),
    rows: [
      ...entries.flatMap((each) => buttons(...each.buttons)),
      ...pageButtons((page) => controlId('inbox', { page }), { page, pages }),
    ],
  };
}

function harmCard({ harm: { items, total }, total: waiting }: Inbox): Message {
  const earlier = total - items.length;
  const more =
    earlier > 0 && `…after ${total < LIMITS.highlights ? '' : 'at least '}${earlier} more, in \`/artifact recap\`.`;
  return {
    embed: embed({
      title: '📥 Harm since you last looked',
      tone: 'gm',
      sections: [{ name: '', lines: [more, ...items.map(highlightLine)] }],
      restIsIn: '`/artifact recap`',
      footer: waiting > 0 ? undefined : 'Nothing waits for you',
    }),
  };
}

/** Harm is told only once, so it has a message of its own, which no button redraws. */
export function inboxCards(inbox: Inbox): Message[] {
  const cards = [...(inbox.total > 0 ? [waitingCard(inbox)] : []), ...(inbox.harm.total > 0 ? [harmCard(inbox)] : [])];
  if (cards.length === 0) cards.push(notice('Nothing waits for you, and your channels’ artifacts show no new harm.'));
  return cards.map((card) => ({ ...card, private: true, inPlace: true }));
}
