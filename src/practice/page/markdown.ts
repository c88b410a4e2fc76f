import type { Named } from '../wire.ts';
import { setup } from './connection.ts';
import { box, type Child, element, span } from './dom.ts';

/** A sticky pattern, and what its groups become. */
type Rule = [pattern: RegExp, render: (...groups: string[]) => Child];

const link = (href: string, ...label: Child[]) =>
  element('a', { href, title: href, target: '_blank', rel: 'noreferrer' }, ...label);

const nameIn = (list: Named[], id: string) => list.find((each) => each.id === id)?.name ?? 'unknown';

/** It is uncovered for as long as it has the focus, which a click gives it. */
const spoiler = (text: string) => element('span', { className: 'spoiler', tabIndex: 0 }, span('', ...inline(text)));

const SECONDS_IN = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = SECONDS_IN.find(([, each]) => Math.abs(seconds) >= each) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / length), unit);
}

function timestamp(unixSeconds: string, style?: string): Child {
  const date = new Date(Number(unixSeconds) * 1000);
  const [className, text] = style === 'R' ? ['moment relative', fromNow(date)] : ['moment', date.toLocaleString()];
  return element('time', { className, dateTime: date.toISOString(), title: date.toLocaleString() }, text);
}

setInterval(() => {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    time.textContent = fromNow(new Date(time.dateTime));
  }
}, 30_000);

// `(?:\\.|[^\\])` steps over an escaped character whole, so that an escaped mark never closes a span.
const INLINE_RULES: Rule[] = [
  [/\\([^\w\s]|_)/uy, (character) => character],
  [/(``?)(.+?)\1(?!`)/sy, (_, code) => element('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, (text) => element('strong', {}, ...inline(text))],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, (text) => element('u', {}, ...inline(text))],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/sy, (text) => element('em', {}, ...inline(text))],
  [/(?<!\w)_((?:\\.|[^\\_])+?)_(?!\w)/sy, (text) => element('em', {}, ...inline(text))],
  [/~~((?:\\.|[^\\])+?)~~/sy, (text) => element('s', {}, ...inline(text))],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, spoiler],
  [/\[((?:\\.|[^\\[\]])+)\]\(<?(https:\/\/[^\s<>)]+)>?\)/y, (label, href) => link(href, ...inline(label))],
  [/<(https:\/\/[^\s<>]+)>/y, (href) => link(href, href)],
  [/<@!?(\d+)>/y, (id) => span('mention', `@${nameIn(setup.people, id)}`)],
  [/<@&\d+>/y, () => span('mention', '@role')],
  [/<#(\d+)>/y, (id) => span('mention', `#${nameIn(setup.channels, id)}`)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, timestamp],
  [/<\/([\w -]+):\d+>/y, (path) => element('button', { className: 'mention', value: path }, `/${path}`)],
  // The page fetches nothing from elsewhere, so a server's emoji is only named.
  [/<a?(:\w{2,32}:)\d+>/y, (name) => element('span', { className: 'emoji', title: 'A picture on Discord' }, name)],
  [/([\p{L}\p{N} ]+|.)/suy, (text) => text],
];

const withoutMarks = (lines: string, mark: RegExp) => lines.replace(mark, '').replace(/\n$/, '');

const list = (lines: string) =>
  element(
    'ul',
    {},
    ...withoutMarks(lines, /^ *[-*] /gm)
      .split('\n')
      .map((item) => element('li', {}, ...inline(item))),
  );

const BLOCK_RULES: Rule[] = [
  [/```(?:\w*\n)?(.+?)\n?```\n?/sy, (code) => element('pre', {}, code)],
  [/>>> (.*)/sy, (text) => element('blockquote', {}, ...markdown(text))],
  [/((?:> .*\n?)+)/y, (lines) => element('blockquote', {}, ...markdown(withoutMarks(lines, /^> /gm)))],
  [/((?: *[-*] .+\n?)+)/y, list],
  [/-# (.+)\n?/y, (text) => box('subtext', ...inline(text))],
  [/#{1,3} (.+)\n?/y, (text) => box('name', ...inline(text))],
  // A paragraph runs until a line that starts one of the blocks above.
  [/(.*?)(?:\n(?=```|>>> |> | *[-*] |-# |#{1,3} )|(?=```.+```)|$)/sy, paragraph],
];

function paragraph(text: string): Child {
  // A browser draws no line for a break at the very end of a block, so a blank last line needs a second one.
  return box('paragraph', ...inline(text), /(^|\n)$/.test(text) && '\n');
}

/** Each list of rules ends with one that matches anything, so the text is always used up. */
function parse(text: string, rules: Rule[]): Child[] {
  const nodes: Child[] = [];
  let position = 0;
  while (position < text.length) {
    for (const [pattern, render] of rules) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      position += match[0].length;
      nodes.push(render(...match.slice(1)));
      break;
    }
  }
  return nodes;
}

/** The marks that work within a line, which are all that titles and field names get. */
export function inline(text: string): Child[] {
  return parse(text, INLINE_RULES);
}

export function markdown(text: string): Child[] {
  return parse(text, BLOCK_RULES);
}
