import type { EventView } from '../game/views/events.ts';
import type { History } from '../game/views/history.ts';
import type { PersonalData } from '../game/views/personal-data.ts';
import type { Change } from '../model/acts.ts';
import { toFileEntry } from '../model/artifact.ts';
import type { Extras } from '../model/events.ts';
import type { Modifier } from '../rules/dice.ts';
import { changeText } from './acts.ts';
import { peopleAt, traitsOf } from './artifact.ts';
import { fieldLine, filledFields } from './gm/panel.ts';
import type { Attachment } from './message.ts';
import { storyOf, storyText } from './progress.ts';
import { knownSoFar } from './story.ts';
import { joinLines, joinParts, plain, worded } from './text.ts';

const CONTENT_TYPES = { md: 'text/markdown', json: 'application/json', yaml: 'application/yaml' };

export function textFile(title: string, extension: keyof typeof CONTENT_TYPES, parts: Part[]): Attachment {
  // Accents go from Latin letters; in other scripts a mark is part of the word.
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const slug = [...(words?.join('-') ?? 'artifact')].slice(-90).join('');
  return {
    name: `${slug}.${extension}`,
    contentType: `${CONTENT_TYPES[extension]}; charset=utf-8`,
    data: Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part))),
  };
}

function flatten({ type, character, other, undone, shown, secret }: EventView): object {
  const { askId: _, noteId: __, otherId, ...rest } = shown as Extras & { noteId?: string };
  const second = otherId === undefined ? {} : { ['victim' in shown ? 'bystander' : 'other']: other };
  const halves: Extras & { change?: Change; modifiers?: Modifier[]; secretModifiers?: Modifier[] } = {
    ...rest,
    ...second,
    ...secret,
  };
  const { change, modifiers, secretModifiers } = halves;
  const words = {
    change: change && changeText(change),
    modifiers: modifiers?.map(worded),
    secretModifiers: secretModifiers?.map(worded),
  };
  return { type, character, ...halves, ...words, undone };
}

type Part = string | Buffer;

/** Encodes each page as it comes, so that no one step handles a whole long file. */
async function writePages<T>(pages: AsyncIterable<T[]>, write: (item: T, index: number) => string): Promise<Part[]> {
  const written: Part[] = [];
  let index = 0;
  for await (const page of pages) written.push(Buffer.from(page.map((item) => write(item, index++)).join('')));
  return written;
}

async function jsonList<T>(pages: AsyncIterable<T[]>, shape: (item: T) => object): Promise<Part[]> {
  const items = await writePages(pages, (item, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(shape(item))}`);
  return ['[', ...items, '\n]'];
}

const historyTitle = ({ table, whole }: History): string => `${table.artifact.name} ${whole ? 'secret ' : ''}history`;

export async function historyAsJson(history: History): Promise<Attachment> {
  const { name, game, description, destroyed, locked, traits } = history.table.artifact;
  const secrets = history.whole && { ...toFileEntry(history.whole), ...history.whole.condition };
  const artifact = { name, game, description, destroyed, locked, ...traits, ...secrets };
  const events = await jsonList(history.pages, flatten);
  return textFile(historyTitle(history), 'json', [
    `{"artifact": ${JSON.stringify(artifact)},\n"events": `,
    ...events,
    '}\n',
  ]);
}

function eventAsMarkdown(event: EventView, index: number): string {
  const story = storyOf(event);
  const heading = joinParts(
    `${index + 1}. ${story.title}`,
    event.character && plain(event.character),
    event.undone && 'taken back',
  );
  // A blank line ends a quotation, and two spaces keep the other lines apart.
  const text = storyText(event, story).replace(/(?<=\S)\n(?=\S)/g, '  \n');
  return `\n### ${heading}\n\n${text}\n`;
}

/** Reads as the story: the thing, what happened, and what came of it. */
export async function historyAsMarkdown(history: History): Promise<Attachment> {
  const { table, whole } = history;
  const { artifact } = table;
  const list = (lines: string[]) => joinLines(...lines.map((line) => `- ${line.replaceAll('\n', '\n  ')}`));
  const section = (title: string, ...parts: string[]) => (parts.some(Boolean) ? [`## ${title}`, ...parts] : []);
  const paragraphs = (parts: (string | undefined)[]) => parts.filter(Boolean).join('\n\n');
  const opening = [
    `# ${plain(artifact.name)}`,
    artifact.description && plain(artifact.description),
    traitsOf(artifact),
  ];
  const events = await writePages(history.pages, eventAsMarkdown);
  const ending = [
    ...section('What everyone knows', list(knownSoFar(table.sharedFacts).lines)),
    ...section('What they learnt', ...peopleAt(table).flatMap(({ heading, lines }) => [heading, list(lines)])),
    ...section(
      'Behind the screen',
      whole ? list(filledFields(whole).map((field) => fieldLine(whole, field, true))) : '',
    ),
  ];
  const story = events.length > 0 ? ['\n\n## What happened\n', ...events] : ['\n'];
  return textFile(historyTitle(history), 'md', [paragraphs(opening), ...story, `\n${paragraphs(ending)}\n`]);
}

export async function personalDataFile({ about, records, events }: PersonalData): Promise<Attachment> {
  const parts: Part[] = [JSON.stringify(about).slice(0, -1)];
  for (const [name, pages] of Object.entries(records))
    parts.push(`,\n"${name}": `, ...(await jsonList(pages, (each) => each)));
  for (const [name, pages] of Object.entries(events)) {
    parts.push(
      `,\n"${name}": `,
      ...(await jsonList(pages, ({ artifact, event }) => ({ artifact, at: new Date(event.at), ...flatten(event) }))),
    );
  }
  return textFile('curio data', 'json', [...parts, '}\n']);
}
