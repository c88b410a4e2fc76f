import type { EventView } from '../game/views/events.ts';
import type { History } from '../game/views/history.ts';
import type { PersonalData } from '../game/views/personal-data.ts';
import { toFileEntry } from '../model/artifact.ts';
import { traitsOf } from './artifact.ts';
import { cardsOf } from './games.ts';
import { fieldLine, filledFields } from './gm/panel.ts';
import type { Attachment } from './message.ts';
import { storyOf, storyText } from './progress.ts';
import { knownSoFar } from './story.ts';
import { joinLines, joinParts, plain } from './text.ts';

const CONTENT_TYPES = { md: 'text/markdown', json: 'application/json', yaml: 'application/yaml' };

export function textFile(title: string, extension: keyof typeof CONTENT_TYPES, parts: Part[]): Attachment {
  const slug =
    title
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'artifact';
  return {
    name: `${slug.slice(0, 80)}.${extension}`,
    contentType: `${CONTENT_TYPES[extension]}; charset=utf-8`,
    data: Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part))),
  };
}

function flatten({ type, character, other, undone, shown, secret }: EventView): object {
  const { askId: _, otherId, ...rest } = shown;
  const second = otherId === undefined ? {} : { ['victim' in shown ? 'bystander' : 'other']: other };
  return { type, character, ...rest, ...second, ...secret, undone };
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

export async function historyAsJson(history: History): Promise<Attachment> {
  const { name, game, description, destroyed, locked, traits } = history.table.artifact;
  const secrets = history.whole && { ...toFileEntry(history.whole), ...history.whole.condition };
  const artifact = { name, game, description, destroyed, locked, ...traits, ...secrets };
  const events = await jsonList(history.pages, flatten);
  return textFile(`${name} history`, 'json', [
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

export async function historyAsMarkdown(history: History): Promise<Attachment> {
  const { artifact, characters } = history.table;
  const { whole } = history;
  const section = (title: string, lines: string[]) => joinLines(`## ${title}`, '', ...lines.map((line) => `- ${line}`));
  const opening = [
    `# ${plain(artifact.name)}`,
    artifact.description && plain(artifact.description),
    traitsOf(artifact),
    whole &&
      section(
        'Behind the screen',
        filledFields(whole).map((field) => fieldLine(whole, field, true).replaceAll('\n', '\n  ')),
      ),
    ...characters.map(({ name, status, facts }) =>
      section(`${plain(name)}: ${cardsOf(artifact).summary(status)}`, knownSoFar(facts).lines),
    ),
    '## What happened\n',
  ];
  const events = await writePages(history.pages, eventAsMarkdown);
  return textFile(`${artifact.name} history`, 'md', [opening.filter(Boolean).join('\n\n'), ...events]);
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
