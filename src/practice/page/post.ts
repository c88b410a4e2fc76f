import type { APIEmbed } from 'discord.js';
import { type Component, Part } from '../loopback/protocol.ts';
import type { Post, PostFile } from '../wire.ts';
import { perform } from './acts.ts';
import { box, type Child, element, span } from './dom.ts';
import { inline, markdown } from './markdown.ts';
import { captionOf, chosenValues, selectMenu } from './select.ts';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger', 'secondary'];

const isShownBy = ({ image }: APIEmbed, file: PostFile) => image?.url === `attachment://${file.name}`;

const picture = ({ url, description, name }: PostFile) =>
  element('img', { className: 'picture', src: url, alt: description ?? name });

function embedBox(embed: APIEmbed, files: PostFile[]): HTMLElement {
  const { author, title, description, fields = [], footer, color } = embed;
  const image = files.find((file) => isShownBy(embed, file));
  const fieldBoxes = fields.map((field) =>
    box(
      field.inline ? 'field inline' : 'field',
      box('field-name', ...inline(field.name)),
      box('text', ...markdown(field.value)),
    ),
  );
  const made = box(
    'embed',
    author && box('embed-author', author.name),
    title && element('h3', {}, ...inline(title)),
    description && box('text', ...markdown(description)),
    fields.length > 0 && box('embed-fields', ...fieldBoxes),
    image && picture(image),
    footer && box('embed-footer', footer.text),
  );
  if (color !== undefined) made.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return made;
}

function attachment(file: PostFile): HTMLElement {
  if (/\.(png|jpe?g|webp|gif)$/i.test(file.name)) return picture(file);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return box('download', element('a', { href: file.url, download: file.name }, file.name), span('subtext', size));
}

function control(part: Component, messageId: string): Child {
  const { custom_id: customId = '', url, disabled } = part;
  const use = (values?: string[]) => perform({ kind: 'component', messageId, customId, values });
  if (part.type === Part.stringSelect) {
    const menu = selectMenu(part);
    menu.ariaLabel = part.placeholder ?? 'Make a selection';
    menu.onchange = async () => {
      await use(chosenValues(menu));
      // As in Discord, the menu shows what the message says, and the bot updates that if it took the choice.
      for (const option of menu.options) option.selected = option.defaultSelected;
    };
    return menu;
  }
  const className = `button ${BUTTON_STYLES[part.style ?? 0]}`;
  if (!url) return element('button', { className, disabled, onclick: () => use() }, captionOf(part));
  const href = url.startsWith('https://') ? url : undefined;
  return element('a', { className, href, target: '_blank', rel: 'noreferrer' }, `${captionOf(part)} ↗`);
}

function byline({ timestamp }: Post): HTMLElement {
  const time = new Date(timestamp).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });
  return box('byline', span('name', 'Curio'), span('tag', 'APP'), element('time', { dateTime: timestamp }, time));
}

function causeLine({ name, command }: Post['cause']): HTMLElement {
  const deed = command ? [' used ', span('mention', `/${command}`)] : [];
  return box('cause', span('name', name), ...deed);
}

function privacyNote(messageId: string): HTMLElement {
  const onclick = () => perform({ kind: 'dismiss', messageId });
  return box(
    'subtext',
    'Only you can see this · ',
    element('button', { className: 'link', onclick }, 'Dismiss message'),
  );
}

export function renderPost(post: Post): HTMLElement {
  const { id, content, embeds, files, components, ephemeral } = post;
  const loose = files.filter((file) => !embeds.some((embed) => isShownBy(embed, file)));
  const made = element(
    'article',
    {},
    causeLine(post.cause),
    element('img', { className: 'avatar', src: '/page/icon.svg', alt: '' }),
    box(
      'body',
      byline(post),
      post.loading && box('subtext', 'Curio is thinking…'),
      content && box('text', ...markdown(content)),
      ...loose.map(attachment),
      ...embeds.map((embed) => embedBox(embed, files)),
      ...components.map((row) => box('row', ...(row.components ?? []).map((part) => control(part, id)))),
      ephemeral && privacyNote(id),
    ),
  );
  made.classList.toggle('private', ephemeral);
  made.classList.toggle('mentions-me', post.mentionsMe);
  return made;
}
