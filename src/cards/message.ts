import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';
import type { Gm } from '../game/context.ts';
import type { Question } from '../game/interruptions.ts';
import { DISCORD_LIMITS } from '../model/limits.ts';
import type { CardId } from '../model/state.ts';
import { asMenu, button, buttons, controlId, MOST_BUTTONS } from './controls.ts';
import { joinLines, plain } from './text.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Attachment {
  name: string;
  contentType: string;
  data: Buffer;
  description?: string;
}

export interface Message {
  content?: string;
  embed?: APIEmbed;
  rows?: Row[];
  file?: Attachment;
  /** The only users and roles that may be pinged. */
  mentions?: Gm[];
  private?: boolean;
  /** Redraws the message whose button was pressed, if that one is seen by the same people. */
  inPlace?: boolean;
  /** Leaves the redrawn message its file. */
  keepsFile?: boolean;
  /** The card that this is. */
  shows?: CardId;
  /** What is settled once Discord has taken any answer. */
  receipts?: { key: string; revision: number }[];
  /** Parts of the ids of the buttons that it leaves with no more to do. */
  spent?: string[];
  /** The mystery at which this card shows that nothing is left to earn. */
  ends?: string;
}

const mention = ({ kind, id }: Gm): string => (kind === 'role' ? `<@&${id}>` : `<@${id}>`);

export const mentionAll = (who: Gm[]): string => who.map(mention).join(', ');

export const asUser = (id: string): Gm => ({ kind: 'user', id });

/** Says something to these people. */
export const pinging = (who: Gm[], text = ''): Message => ({
  content: `${mentionAll(who)} ${text}`.trim(),
  mentions: who,
});

/** Says something to the table, and calls these people on the line below. */
export const calling = (who: Gm[], text = ''): Message => ({
  content: joinLines(text, mentionAll(who)),
  mentions: who,
});

const ESCAPED_CHANNEL = /\\(<#\d+>)/g;

/** A private message in plain text, in which only a channel's link is live. */
export const notice = (text: string, rows?: Row[]): Message => ({
  content: plain(text).replace(ESCAPED_CHANNEL, '$1'),
  rows,
  private: true,
});

export function questionNotice({ message, choices }: Question, draftId: string): Message {
  const answers = choices
    .slice(0, DISCORD_LIMITS.choices - 1)
    .map(({ label, dangerous }, choice) =>
      button(label, controlId('answer', { draftId, choice }), dangerous ? 'danger' : choice === 0 ? 'main' : 'plain'),
    );
  const cancel = button('Cancel', controlId('cancel', { draftId }));
  if (answers.length < MOST_BUTTONS) return notice(message, buttons(...answers, cancel));
  return notice(message, [asMenu('Choose one', answers), ...buttons(cancel)]);
}

export const formButton = (label: string, draftId: string): Row[] =>
  buttons(button(label, controlId('form', { draftId }), 'main'));

/** The same words whatever the cause, which may be a secret artifact. */
export const gmAnnouncement = (gms: Gm[], forum?: string): Message => ({
  content:
    gms.length === 0
      ? `🎭 ${forum ?? 'This channel'} has no GM now. Anyone can become one with \`/gm claim\`.`
      : `🎭 The ${gms.length === 1 ? 'GM' : 'GMs'} ${forum ? `of ${forum}` : 'here'} ${gms.length === 1 ? 'is' : 'are'} now ${mentionAll(gms)}.`,
});
