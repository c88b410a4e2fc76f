import type { APIMessage, REST, RouteLike } from 'discord.js';
import type { Message, Row } from '../cards/message.ts';
import type { Draft } from './drafts.ts';

/** Controls that answer something for good. Their first two arguments say what. */
const ANSWERS = ['rule', 'rule-all', 'narrate', 'verdict', 'carry-on', 'dismiss'];
const WAITING = new RegExp(`"(${[...ANSWERS, 'cancel', 'form'].join('|')}):`);
/** A private message can be edited only with the token that sent it, which lasts 15 minutes. */
const EDITABLE_FOR = 14 * 60_000;

/** Parts of the ids of the buttons that have no more to do, once this call has gone through. */
export const spentBy = ({ call: { route, args }, draftIds }: Draft): string[] =>
  ANSWERS.includes(route) ? [[route, ...args.slice(0, 2)].join(':'), ...draftIds] : draftIds;

/** Greys out what has been answered in private questions and inboxes. Nothing moves, so a double click is harmless. */
export function createGreying(rest: REST) {
  const editable = new Set<{ route: RouteLike; drawn: string }>();
  return {
    remember(route: RouteLike, message: Message): void {
      const sent = { route, drawn: message.private ? JSON.stringify(message.rows ?? []) : '' };
      if (!WAITING.test(sent.drawn)) return;
      editable.add(sent);
      setTimeout(() => editable.delete(sent), EDITABLE_FOR).unref();
    },
    async greyOut(spent: string[]): Promise<void> {
      const isSpent = (drawn: string) => spent.some((id) => drawn.includes(id));
      for (const { route } of [...editable].filter(({ drawn }) => isSpent(drawn))) {
        // It may have been redrawn since, or dismissed.
        const now = await rest.get(route, { auth: false }).catch(() => undefined);
        const components = ((now as APIMessage | undefined)?.components ?? []) as Row[];
        const parts = components.flatMap((row) => row.components).filter((part) => isSpent(JSON.stringify(part)));
        for (const part of parts) Object.assign(part, { disabled: true });
        if (parts.length > 0) await rest.patch(route, { body: { components }, auth: false });
      }
    },
  };
}
