import type { APIEmbed } from 'discord.js';
import { type Component, Part } from '../loopback/protocol.ts';
import type { Post, PostFile } from '../wire.ts';
import { perform, press } from './acts.ts';
import { box, type Child, element, span } from './dom.ts';
import { inline, markdown } from './markdown.ts';
import { chosenValues, selectMenu } from './select.ts';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];
const CHOOSING_KEY = /^(Arrow.+|Page.+|Home|End|\S)$/u;

const pictureLinks = ({ thumbnail, image }: APIEmbed) => [thumbnail, image].flatMap((each) => each?.url ?? []);

const linkTo = (file: PostFile) => `attachment://${file.name}`;

const picture = ({ url, description, name, dimensions }: PostFile) =>
  element('img', { className: 'picture', src: url, alt: description ?? name, ...dimensions });

/** The page fetches nothing from elsewhere, so a picture on the web is only named. */
function embeddedPicture(link: string, files: PostFile[]): HTMLElement {
  const file = files.find((each) => linkTo(each) === link);
  return file ? picture(file) : box('placeholder', span('name', 'Picture (shown on Discord)'), span('subtext', link));
}

function embedBox(embed: APIEmbed, files: PostFile[]): HTMLElement {
  const { author, title, description, fields = [], footer, color } = embed;
  const fieldBoxes = fields.map(({ name, value }) =>
    box('', box('name', ...inline(name)), box('text', ...markdown(value))),
  );
  const made = box(
    'embed',
    author && box('name', author.name),
    title && element('h3', {}, ...inline(title)),
    description && box('text', ...markdown(description)),
    ...fieldBoxes,
    ...pictureLinks(embed).map((link) => embeddedPicture(link, files)),
    footer && box('embed-footer', footer.text),
  );
  if (color !== undefined) made.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return made;
}

function attachment(file: PostFile): HTMLElement {
  if (file.name.endsWith('.png')) return picture(file);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return box('download', element('a', { href: file.url, download: file.name }, file.name), span('subtext', size));
}

function control(part: Component, messageId: string): Child {
  const { custom_id: customId = '', disabled } = part;
  const act = { kind: 'component', messageId, customId } as const;
  if (part.type === Part.stringSelect) {
    const menu = selectMenu(part);
    menu.ariaLabel = part.placeholder ?? 'Make a selection';
    // On a closed menu these keys would make a choice at once, and a choice here is an act.
    menu.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !CHOOSING_KEY.test(event.key)) return;
      menu.showPicker();
      event.preventDefault();
    };
    menu.onchange = async () => {
      await perform({ ...act, values: chosenValues(menu) });
      // As in Discord, the menu shows what the message says, and the bot updates that if it took the choice.
      for (const option of menu.options) option.selected = option.defaultSelected;
    };
    return menu;
  }
  const className = `button ${BUTTON_STYLES[part.style ?? 0]}`;
  return element('button', { className, disabled, onclick: () => press(act) }, part.label);
}

function byline({ timestamp }: Post): HTMLElement {
  const date = new Date(timestamp);
  const isToday = date.toDateString() === new Date().toDateString();
  const time = date.toLocaleString([], { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' });
  return box('byline', span('name', 'Curio'), span('tag', 'APP'), element('time', { dateTime: timestamp }, time));
}

function causeLine({ name, command }: Post['cause']): HTMLElement {
  const deed = command ? [' used ', span('mention', `/${command}`)] : [];
  return box('cause', span('name', name), ...deed);
}

function privacyNote(messageId: string): HTMLElement {
  const onclick = () => press({ kind: 'dismiss', messageId });
  return box(
    'subtext',
    'Only you can see this · ',
    element('button', { className: 'link', onclick }, 'Dismiss message'),
  );
}

export function renderPost(post: Post): HTMLElement {
  const { id, content, embeds, files, components, ephemeral } = post;
  const loose = files.filter((file) => !embeds.flatMap(pictureLinks).includes(linkTo(file)));
  const made = element(
    'article',
    { id, tabIndex: -1 },
    causeLine(post.cause),
    element('img', { className: 'avatar', src: '/practice/page/icon.svg', alt: '' }),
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
  made.classList.toggle('mine', post.causedByMe);
  made.classList.toggle('mentions-me', post.mentionsMe);
  return made;
}
