import type { Post } from '../wire.ts';
import { required } from './dom.ts';
import { renderPost } from './post.ts';

const CONTROLS = '.row button:enabled, .row select:enabled';

const list = required('#posts');
const shown = new Map<string, { json: string; node: HTMLElement }>();

/** Keeps a keyboard user on the same button while its card is drawn again. */
function replace(old: HTMLElement, fresh: HTMLElement): void {
  const focused = old.querySelector(':focus');
  old.replaceWith(fresh);
  if (!focused) return;
  const controls = [...fresh.querySelectorAll<HTMLElement>(CONTROLS)];
  const same = controls.find((one) => one.tagName === focused.tagName && one.textContent === focused.textContent);
  (same ?? controls[0])?.focus({ preventScroll: true });
}

/** Brings the channel in line with the seat's view, touching only the posts that changed. */
export function showPosts(posts: Post[]): void {
  for (const [id, { node }] of shown) {
    if (posts.some((post) => post.id === id)) continue;
    node.remove();
    shown.delete(id);
  }
  for (const [index, post] of posts.entries()) {
    const json = JSON.stringify(post);
    const old = shown.get(post.id);
    if (old?.json === json) continue;
    const node = renderPost(post);
    shown.set(post.id, { json, node });
    if (old) {
      replace(old.node, node);
    } else {
      list.insertBefore(node, list.children[index] ?? null);
      // The scroller is laid out from its end, where its position is zero.
      required('#scroller').scrollTop = 0;
    }
  }
  list.ariaBusy = 'false';
}

export function clearPosts(): void {
  showPosts([]);
  list.ariaBusy = 'true';
}
