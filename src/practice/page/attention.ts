// Where the reader is looking: the feed's scroll position, and the keyboard's focus.
import type { Act, Post } from '../wire.ts';
import { required } from './dom.ts';

export interface Drawn {
  post: Post;
  node: HTMLElement;
}

export interface News {
  added: Drawn[];
  edited: Drawn[];
  /** Nothing that was in the feed is left, as after a change of seat. */
  isFresh: boolean;
}

const CONTROLS = '.row button:enabled, .row select:enabled';
const SLACK_PIXELS = 8;

const scroller = required('#scroller');
const unreadButton = required('#unread');

/** This tab's latest act: the card that it came from, and the first new post that answered it. */
let awaited: { sourceId?: string; isChoice: boolean; answerId?: string } | undefined;
/** The post that was brought into view, for as long as the reader has not scrolled away from it. */
let heldId: string | undefined;
let firstUnreadId: string | undefined;

const nodeOf = (id = '') => document.getElementById(id);
const nameOf = (control: Element) => control.ariaLabel ?? control.textContent ?? '';
const lowestTop = () => scroller.scrollHeight - scroller.clientHeight;
const topFor = (node: HTMLElement) => Math.min(node.offsetTop, lowestTop());
const isAtEnd = () => scroller.scrollTop > lowestTop() - SLACK_PIXELS;
const isInView = (y: number) => y >= scroller.scrollTop && y <= scroller.scrollTop + scroller.clientHeight;
const isWhollyInView = ({ offsetTop, offsetHeight }: HTMLElement) =>
  isInView(offsetTop) && isInView(offsetTop + offsetHeight);

function markUnread(id: string | undefined): void {
  const node = nodeOf(id);
  firstUnreadId = node && node.offsetTop > scroller.scrollTop + scroller.clientHeight - SLACK_PIXELS ? id : undefined;
  unreadButton.hidden = !firstUnreadId;
}

/** From its top, since a card can be taller than the screen. */
function bringIntoView(id: string | undefined): void {
  const node = nodeOf(id);
  heldId = node?.id;
  if (node) scroller.scrollTop = topFor(node);
}

/** On the named control, or else a public card's main button. A private card's may be Undo, so it takes a Tab. */
function moveFocus(node: HTMLElement, name?: string): void {
  const named = [...node.querySelectorAll<HTMLElement>(CONTROLS)].find((each) => nameOf(each) === name);
  const main = node.matches('.private') ? null : node.querySelector<HTMLElement>('.primary:enabled');
  (named ?? main ?? node).focus({ preventScroll: true });
}

export function expectAnswer(act: Act): void {
  awaited = {
    sourceId: 'messageId' in act ? act.messageId : undefined,
    isChoice: act.kind === 'component' && act.values !== undefined,
  };
}

/** Goes to the answer to this tab's act, if it is among the news. A follow-up does not push it off the screen. */
function showAnswer({ added, edited }: News): boolean {
  if (!awaited) return false;
  const { sourceId, isChoice, answerId } = awaited;
  const posted = added.find(({ post }) => post.causedByMe)?.node;
  const redrawn = edited.find(({ post }) => post.id === sourceId)?.node;
  const node = answerId ? undefined : (posted ?? redrawn);
  if (!node) return false;
  if (posted || !(isChoice || isWhollyInView(node))) bringIntoView(node.id);
  if (posted && !document.activeElement?.closest('#composer, dialog')) moveFocus(posted);
  awaited.answerId = posted?.id;
  awaited.sourceId = undefined;
  return true;
}

/** Runs a redrawing of the feed, and then moves the view only if the reader acted or was waiting at its end. */
export function attendTo(redraw: () => News): void {
  const wasAtEnd = isAtEnd();
  const focused = document.activeElement;
  const focusedPostId = focused?.closest('article')?.id;
  const news = redraw();
  const focusedPost = nodeOf(focusedPostId);
  if (focused && focusedPost && !focused.isConnected) moveFocus(focusedPost, nameOf(focused));

  const [first] = news.added;
  if (news.isFresh) {
    awaited = undefined;
    bringIntoView(news.added.at(-1)?.post.id);
  } else if (!showAnswer(news)) {
    const followsAnswer = heldId !== undefined && heldId === awaited?.answerId && first?.post.causedByMe;
    bringIntoView(first && wasAtEnd && !followsAnswer ? first.post.id : heldId);
  }
  markUnread(firstUnreadId ?? first?.post.id);
}

scroller.onscroll = () => {
  const held = nodeOf(heldId);
  if (held && Math.abs(scroller.scrollTop - topFor(held)) > SLACK_PIXELS) heldId = undefined;
  markUnread(firstUnreadId);
};
unreadButton.onclick = () => bringIntoView(firstUnreadId);
// The command box grows as it is typed in, and so does a phone's keyboard.
new ResizeObserver(() => bringIntoView(heldId)).observe(scroller);
