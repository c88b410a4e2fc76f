import { DISCORD_LIMITS } from '../model/limits.ts';
import { embed } from './embed.ts';
import { type Message, mentionAll } from './message.ts';
import { clip, joinLines, plain } from './text.ts';

/** Leaves room for each card's heading, within an embed's 6,000 characters. */
const ROOM_FOR_RESULTS = 3600;

/** The gist of several messages in one, which pings everyone whom they would have. They must have one audience. */
export function digest(messages: Message[]): Message {
  const cards = messages.flatMap((message) => message.embed ?? []);
  const pings = messages.flatMap(({ mentions = [] }) => mentions);
  const mentions = [...new Map(pings.map((each) => [each.id, each])).values()];
  const sections = cards.map(({ author, title = '', description = '' }) => ({
    name: clip(plain(author?.name ?? title), DISCORD_LIMITS.title),
    lines: [clip(joinLines(author && `**${title}**`, description), Math.floor(ROOM_FOR_RESULTS / cards.length))],
  }));
  const words = new Set(
    messages.map(({ content = '', mentions = [] }) => content.replace(mentionAll(mentions), '').trim()),
  );
  const only = cards.length === 1 ? messages.find((each) => each.embed) : undefined;
  return {
    content: clip(joinLines(mentionAll(mentions), ...[...words].filter(Boolean)), DISCORD_LIMITS.content),
    embed:
      cards.length > 0
        ? embed({ title: 'In short, as Discord would not take the whole cards', tone: 'neutral', sections })
        : undefined,
    // A whisper is nothing without its button. Among several cards, nobody could tell whose a button was.
    rows: only?.rows,
    shows: only?.shows,
    mentions,
    private: messages[0]?.private,
  };
}
