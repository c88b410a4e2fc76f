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
import type { Attachment, Message } from './message.ts';
import { storyOf, storyText } from './progress.ts';
import { knownSoFar } from './story.ts';
import { joinLines, joinParts, plain, prose, worded } from './text.ts';

const CONTENT_TYPES = { md: 'text/markdown', json: 'application/json', yaml: 'application/yaml' };

export function textFile(title: string, extension: keyof typeof CONTENT_TYPES, parts: (string | Buffer)[]): Attachment {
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

/** A file's text, a page at a time, so that no one step handles the whole of a long one. */
type Pieces = AsyncGenerator<string>;

export interface LongFile extends Attachment {
  /** What follows `data`, and has yet to be read. */
  rest?: Pieces;
}

const CHARACTERS_READ_AHEAD = 128 * 1024;

/** A short one is read whole, so that it can go in the first answer. */
async function longFile(title: string, extension: keyof typeof CONTENT_TYPES, pieces: Pieces): Promise<LongFile> {
  let start = '';
  while (start.length <= CHARACTERS_READ_AHEAD) {
    const { done, value } = await pieces.next();
    if (done) return textFile(title, extension, [start]);
    start += value;
  }
  return { ...textFile(title, extension, [start]), rest: pieces };
}

/** A file that was too large as it was, compressed. Where one part is not enough, each says how it stands. */
export function filePart(
  message: Message,
  name: string,
  part: { data: Buffer; number: number; isLast: boolean },
): Message {
  const { data, number, isLast } = part;
  const named = (name: string) => ({ name: `${name}.gz`, contentType: 'application/gzip', data });
  if (number === 1 && isLast) return { ...message, file: named(name) };
  const file = named(name.replace(/\.\w+$/, `.part${String(number).padStart(2, '0')}$&`));
  const note = isLast
    ? `Part ${number} of ${number}. Unzip the parts and join them in order to get the whole file.`
    : `Part ${number}. More is on its way.`;
  if (number > 1) return { content: note, file, private: message.private };
  return { ...message, content: joinLines(message.content, note), file };
}

async function* writePages<T>(pages: AsyncIterable<T[]>, write: (item: T, index: number) => string): Pieces {
  let index = 0;
  for await (const page of pages) yield page.map((item) => write(item, index++)).join('');
}

async function* jsonList<T>(pages: AsyncIterable<T[]>, shape: (item: T) => object): Pieces {
  yield '[';
  yield* writePages(pages, (item, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(shape(item))}`);
  yield '\n]';
}

const historyTitle = ({ table, whole }: History): string => `${table.artifact.name} ${whole ? 'secret ' : ''}history`;

async function* jsonHistory(history: History): Pieces {
  const { name, game, description, destroyed, locked, traits } = history.table.artifact;
  const secrets = history.whole && { ...toFileEntry(history.whole), ...history.whole.condition };
  const artifact = { name, game, description, destroyed, locked, ...traits, ...secrets };
  yield `{"artifact": ${JSON.stringify(artifact)},\n"events": `;
  yield* jsonList(history.pages, flatten);
  yield '}\n';
}

export const historyAsJson = (history: History) => longFile(historyTitle(history), 'json', jsonHistory(history));

function eventAsMarkdown(event: EventView, index: number): string {
  const story = storyOf(event);
  const heading = joinParts(
    `${index + 1}. ${story.title}`,
    event.character && plain(event.character),
    event.undone && 'taken back',
  );
  // A blank line ends a quotation, and two spaces keep the other lines apart.
  const text = storyText(
    event,
    story,
    ...knownSoFar(event.shown.learnt?.filter(({ words }) => words !== event.shown.words) ?? []).lines,
  ).replace(/(?<=\S)\n(?=\S)/g, '  \n');
  return `\n### ${heading}\n\n${text}\n`;
}

/** Reads as the story: the thing, what happened, and what came of it. */
async function* markdownHistory(history: History): Pieces {
  const { table, whole } = history;
  const { artifact } = table;
  const list = (lines: string[]) => joinLines(...lines.map((line) => `- ${line.replaceAll('\n', '\n  ')}`));
  const section = (title: string, ...parts: string[]) => (parts.some(Boolean) ? [`## ${title}`, ...parts] : []);
  const paragraphs = (parts: (string | undefined)[]) => parts.filter(Boolean).join('\n\n');
  const opening = [
    `# ${plain(artifact.name)}`,
    artifact.description && prose(artifact.description),
    traitsOf(artifact),
  ];
  yield `${paragraphs(opening)}\n`;
  yield* writePages(
    history.pages,
    (event, index) => (index === 0 ? '\n## What happened\n' : '') + eventAsMarkdown(event, index),
  );
  const ending = [
    ...section('What everyone knows', list(knownSoFar(table.sharedFacts).lines)),
    ...section('What they learnt', ...peopleAt(table).flatMap(({ heading, lines }) => [heading, list(lines)])),
    ...section('Behind the screen', whole ? list(filledFields(whole).map((field) => fieldLine(whole, field))) : ''),
  ];
  yield `\n${paragraphs(ending)}\n`;
}

export const historyAsMarkdown = (history: History) => longFile(historyTitle(history), 'md', markdownHistory(history));

async function* artifactYaml(entries: Pieces): Pieces {
  yield '# Exported by Curio. /artifact import reads it back.\nartifacts:\n';
  yield* entries;
}

export const artifactFile = (title: string, entries: Pieces) => longFile(title, 'yaml', artifactYaml(entries));

async function* personalJson({ about, records, rolls }: PersonalData): Pieces {
  yield JSON.stringify(about).slice(0, -1);
  for (const [name, pages] of Object.entries<AsyncIterable<object[]>>(records)) {
    yield `,\n"${name}": `;
    yield* jsonList(pages, (each) => each);
  }
  yield ',\n"rolls": ';
  yield* jsonList(rolls, ({ artifact, event }) => ({ artifact, at: new Date(event.at), ...flatten(event) }));
  yield '}\n';
}

export const personalDataFile = (data: PersonalData) => longFile('curio data', 'json', personalJson(data));
