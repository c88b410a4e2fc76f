import type { Post } from '../wire.ts';
import { attendTo, type Drawn, type News } from './attention.ts';
import { required } from './dom.ts';
import { renderPost } from './post.ts';

const list = required('#posts');
const shown = new Map<string, Drawn>();

/** Touches only the posts that changed. */
function redraw(posts: Post[]): News {
  for (const [id, { node }] of shown) {
    if (posts.some((post) => post.id === id)) continue;
    node.remove();
    shown.delete(id);
  }
  const news: News = { added: [], edited: [], isFresh: shown.size === 0 };
  for (const [index, post] of posts.entries()) {
    const old = shown.get(post.id);
    if (old && JSON.stringify(old.post) === JSON.stringify(post)) continue;
    const drawn = { post, node: renderPost(post) };
    shown.set(post.id, drawn);
    if (old) {
      old.node.replaceWith(drawn.node);
      news.edited.push(drawn);
    } else {
      // An old post comes back into the scrollback when a newer one is dismissed, and is no news.
      if (index >= list.children.length) news.added.push(drawn);
      list.insertBefore(drawn.node, list.children[index] ?? null);
    }
  }
  return news;
}

/** Brings the channel in line with the seat's view. */
export function showPosts(posts: Post[]): void {
  list.ariaBusy = 'false';
  attendTo(() => redraw(posts));
}

export function clearPosts(): void {
  showPosts([]);
  list.ariaBusy = 'true';
}
