import type { Gm } from '../game/context.ts';
import type { Question } from '../game/interruptions.ts';
import { button, buttons, controlId } from './controls.ts';
import { type Message, mentionAll, type Row } from './message.ts';
import { plain } from './text.ts';

/** A private message in plain text. */
export const notice = (text: string, rows?: Row[]): Message => ({ content: plain(text), rows, private: true });

export function questionNotice({ message, choices }: Question, draftId: string): Message {
  const answers = choices.map(({ label, dangerous }, choice) =>
    button(label, controlId('answer', { draftId, choice }), dangerous ? 'danger' : choice === 0 ? 'main' : 'plain'),
  );
  return notice(message, buttons(...answers));
}

export const formOffer = (text: string, label: string, draftId: string): Message =>
  notice(text, buttons(button(label, controlId('form', { draftId }), 'main')));

/** The same words whatever the cause, which may be a secret artifact. */
export const gmAnnouncement = (gms: Gm[]): Message => ({
  content:
    gms.length === 0
      ? '🎭 This channel has no GM now. Anyone can take the seat with `/gm claim`.'
      : `🎭 ${gms.length === 1 ? 'The GM here is' : 'The GMs here are'} now ${mentionAll(gms)}.`,
});
