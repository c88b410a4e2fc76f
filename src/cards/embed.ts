import type { APIEmbed, APIEmbedField } from 'discord.js';
import { DISCORD_LIMITS as LONGEST } from '../model/limits.ts';
import { clip, isolated, type MaybeText } from './text.ts';

const COLOURS = {
  neutral: 0x8a93a6,
  good: 0x3ba55c,
  odd: 0x9b7be0,
  wary: 0xe8a33d,
  bad: 0xd9434f,
  gm: 0x4d7fe0,
};
export type Tone = keyof typeof COLOURS;

export interface Section {
  name: string;
  lines: MaybeText[];
}

export interface Card {
  /** Shown as typed, since Discord reads no Markdown there. So is the footer. */
  heading?: string;
  title: string;
  tone: Tone;
  body?: string;
  sections?: Section[];
  /** Says where to find whatever does not fit. */
  restIsIn?: string;
  footer?: string;
  /** Links, which Discord fetches and Curio never does. */
  image?: string;
  thumbnail?: string;
}

const MOST_FIELDS = 24;
const ROOM_FOR_OVERFLOW_NOTE = 120;
const ROOM_FOR_MARKS = 10;
const UNNAMED = '\u200b';

/** The marks that are open at the end of a text, the outermost first. */
function openMarks(text: string): string[] {
  const open = new Set<string>();
  for (const [, mark] of text.matchAll(/\\.|<a?:\w+:|(\|\||~~|\*\*?|__?)/g))
    if (mark && !open.delete(mark)) open.add(mark);
  return [...open];
}

/** A line that is too long for a field goes on in the next, from a space if it has one, and so does an open spoiler. */
function inPieces(line: string): string[] {
  if (line.length <= LONGEST.field) return [line];
  const room = clip(line, LONGEST.field - ROOM_FOR_MARKS).slice(0, -1);
  const space = room.lastIndexOf(' ');
  const end = space > LONGEST.field / 2 ? space : room.length || LONGEST.field - ROOM_FOR_MARKS;
  const piece = line.slice(0, end).trimEnd();
  const open = openMarks(piece);
  return [piece + open.toReversed().join(''), ...inPieces(open.join('') + line.slice(end).trimStart())];
}

/** Packs lines into as many fields as they need, and counts those that there is no room for. */
function toFields(sections: Section[], room: number): { fields: APIEmbedField[]; leftOut: number } {
  const fields: APIEmbedField[] = [];
  let leftOut = 0;
  for (const section of sections) {
    let field: APIEmbedField | undefined;
    for (const line of section.lines.flatMap((each) => (each ? inPieces(each) : []))) {
      const name = field ? UNNAMED : section.name || UNNAMED;
      if (line.length + name.length + 1 > room || fields.length === MOST_FIELDS) {
        leftOut++;
        continue;
      }
      room -= line.length + name.length + 1;
      if (field && field.value.length + line.length < LONGEST.field) field.value += `\n${line}`;
      else {
        field = { name, value: line };
        fields.push(field);
      }
    }
  }
  return { fields, leftOut };
}

/** Every embed is made here, so every embed fits Discord's limits. */
export function embed(card: Card): APIEmbed {
  const heading = clip(isolated(card.heading ?? ''), LONGEST.title);
  const title = clip(card.title, LONGEST.title);
  const description = clip(card.body ?? '', LONGEST.description);
  const footer = clip(isolated(card.footer ?? ''), LONGEST.title);
  const used = heading.length + title.length + description.length + footer.length;
  const { fields, leftOut } = toFields(card.sections ?? [], LONGEST.embed - used - ROOM_FOR_OVERFLOW_NOTE);
  if (leftOut > 0)
    fields.push({ name: UNNAMED, value: `…and ${leftOut} more, in ${card.restIsIn ?? '`/artifact history`'}.` });
  return {
    author: heading ? { name: heading } : undefined,
    title,
    color: COLOURS[card.tone],
    description: description || undefined,
    fields,
    footer: footer ? { text: footer } : undefined,
    image: card.image ? { url: card.image } : undefined,
    thumbnail: card.thumbnail ? { url: card.thumbnail } : undefined,
  };
}
