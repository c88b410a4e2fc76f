import type { APIEmbed } from 'discord.js';
import type { Message, MessageBody, MessageFile } from '../../../src/practice/loopback/message.ts';
import { Flag } from '../../../src/practice/loopback/protocol.ts';
import { messageComponentProblems } from './component-rules.ts';
import { characters, distinct, optionalText, type Problems, requiredText, within } from './problems.ts';

const OWN_FILE = 'attachment://';

const SETTABLE_FLAGS = Flag.suppressEmbeds | Flag.ephemeral | Flag.silent;

const embedText = ({ title, description, author, footer, fields = [] }: APIEmbed): string =>
  [title, description, author?.name, footer?.text, ...fields.map(({ name, value }) => name + value)].join('');

function* pictureProblems(url: string, files: MessageFile[]): Problems {
  if (!url.startsWith(OWN_FILE)) {
    if (!/^https?:\/\//.test(url)) yield `${url} is not a picture's address`;
    return;
  }
  if (!files.some(({ name }) => OWN_FILE + name === url)) yield `${url} names no file of this message`;
  if (!/\.(png|jpe?g|webp|gif)$/i.test(url)) yield `${url} is not a png, jpg, webp or gif`;
}

function* embedProblems(embed: APIEmbed, files: MessageFile[]): Problems {
  const { author, footer, fields = [] } = embed;
  yield* optionalText("an embed's title", embed.title, 256);
  yield* optionalText("an embed's description", embed.description, 4096);
  yield* optionalText("an embed's author", author?.name, 256);
  yield* optionalText("an embed's footer", footer?.text, 2048);
  yield* within("an embed's color", embed.color ?? 0, 0, 0xffffff);
  yield* within('the number of fields', fields.length, 0, 25);
  for (const { name, value } of fields) {
    yield* requiredText("a field's name", name, 256);
    yield* requiredText("a field's value", value, 1024);
  }
  const pictures = [embed.image?.url, embed.thumbnail?.url, author?.icon_url, footer?.icon_url];
  for (const url of pictures) if (url) yield* pictureProblems(url, files);
  if (embedText(embed) === '' && !pictures.some(Boolean)) yield 'an embed cannot be empty';
}

/** Of a message as it would stand after a request, since an edit is judged together with what it leaves alone. */
export function* messageProblems({ content, embeds, components, files }: Message): Problems {
  yield* optionalText('content', content, 2000);
  yield* within('the number of embeds', embeds.length, 0, 10);
  yield* within('the total text of the embeds', characters(embeds.map(embedText).join('')), 0, 6000);
  for (const embed of embeds) yield* embedProblems(embed, files);
  yield* messageComponentProblems(components);
  yield* within('the number of files', files.length, 0, 10);
  for (const { description } of files) yield* optionalText("a file's description", description, 1024);
}

/** Of what a request says that the message does not keep. */
export function* requestProblems({ flags, allowed_mentions: allowed }: MessageBody): Problems {
  if ((flags ?? 0) & ~SETTABLE_FLAGS) yield `flags ${flags} cannot be set`;
  for (const kind of ['users', 'roles'] as const) {
    const ids = allowed?.[kind] ?? [];
    yield* within(`the number of allowed ${kind}`, ids.length, 0, 100);
    yield* distinct(`allowed ${kind}`, ids);
    if (ids.length > 0 && allowed?.parse?.some((parsed) => parsed === kind)) {
      yield `allowed_mentions cannot both parse and list ${kind}`;
    }
  }
}
