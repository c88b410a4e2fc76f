import { type Attachment, type Message, notice } from '../cards/message.ts';
import { joinLines } from '../cards/text.ts';
import type { Context } from '../game/context.ts';
import type { CardId } from '../model/state.ts';
import { receiptFor } from '../store/deliveries.ts';
import type { Catalog } from './definitions.ts';
import type { Call, Request } from './request.ts';

// What an act says is owed until Discord takes it. Repeating the act shows it, and does nothing twice.

const SHOWN_AGAIN = 'Curio’s last answer to that may not have arrived, so here it is. Nothing new was done.';

export const keyOf = ({ user, place }: Request, { route, args, values }: Call): string =>
  JSON.stringify([user.id, place.channelId, route, args, Object.entries(values).sort()]);

export const publicCards = (messages: Message[]): CardId[] =>
  messages.flatMap(({ shows, private: secret }) => (!secret && shows) || []);

type Kept = Omit<Message, 'file'> & { file?: Omit<Attachment, 'data'> & { data: string } };

/** A card is kept by name, and drawn afresh. A file is kept in base64, which is far quicker than a list of bytes. */
function toKept({ embed, file, ...message }: Message): Kept {
  return message.shows ? message : { ...message, embed, file: file && { ...file, data: file.data.toString('base64') } };
}

export function oweCards({ store, place: { spaceId } }: Context, messages: Message[]): void {
  for (const card of publicCards(messages)) store.deliveries.owe({ spaceId, card, ...receiptFor(card) });
}

/** `keys` are those of the calls that would repeat the act. */
export function owe(context: Context, keys: string[], messages: Message[]): Message[] {
  const { store, user, place, now } = context;
  oweCards(context, messages);
  const [first, ...rest] = messages;
  // A lost card is shown in place of its character's next act, so an answer that is only that needs no more.
  if (!first || (rest.length === 0 && publicCards(messages).length === 1)) return messages;
  // A file that is read as it is sent cannot be kept, and asking for it again does no harm.
  if (first.file && 'rest' in first.file) return messages;

  const answered = [{ ...first, receipts: keys.map((key) => ({ key, revision: now })) }, ...rest];
  const kept = answered.map(toKept);
  for (const key of keys)
    store.deliveries.owe({ key, revision: now, spaceId: place.spaceId, userId: user.id, answer: JSON.stringify(kept) });
  return answered;
}

/** The answer that this call's last try never got, if there is one. */
export function owedFor(context: Context, key: string, redraw: Catalog['redraw']): Message[] | undefined {
  const owed = context.store.deliveries.find(key);
  if (!owed) return undefined;
  if (owed.isUnderWay) return [notice('Curio is still answering that, so nothing more was done.')];
  const kept: Kept[] = JSON.parse(owed.answer);
  return kept.map(({ file, ...message }, at) => ({
    ...message,
    file: file && { ...file, data: Buffer.from(file.data, 'base64') },
    ...(message.shows && redraw(context, message.shows)),
    content: joinLines(at === 0 && SHOWN_AGAIN, message.content),
    mentions: message.mentions,
  }));
}
