import { NotYourCard, type Question } from '../game/interruptions.ts';
import type { Gm } from '../game/turn.ts';
import type { Refusal } from '../refusal.ts';
import { button, buttons } from './controls.ts';
import { type Message, mentionAll, type Row } from './message.ts';
import { clip, plain } from './text.ts';

const COMMAND = /(?<= |^)\/(?:(?:enigma|aid|artifact|character|gm)(?: (?!for\b)[a-z]+)?|help|privacy)\b/g;

/** A private message in plain text, with any commands in it picked out. */
export const notice = (text: string, rows?: Row[]): Message => ({
  content: clip(plain(text).replace(COMMAND, '`$&`'), 2000),
  rows,
  private: true,
});

export const myTurnButton = ({ id, game }: NotYourCard['artifact'], main = false) =>
  button('My turn', [`join-${game}`, id], main ? 'main' : 'plain');

export const refusalNotice = (refusal: Refusal): Message =>
  notice(refusal.message, refusal instanceof NotYourCard ? buttons(myTurnButton(refusal.artifact, true)) : []);

export function questionNotice({ message, choices }: Question, draftId: string): Message {
  const answers = choices.map(({ label, dangerous }, index) =>
    button(label, ['answer', draftId, index], dangerous ? 'danger' : index === 0 ? 'main' : 'plain'),
  );
  return notice(message, buttons(...answers));
}

export const formOffer = (text: string, label: string, draftId: string): Message =>
  notice(text, buttons(button(label, ['form', draftId], 'main')));

/** The same words whatever the cause, which may be a secret artifact. */
export const gmAnnouncement = (gms: Gm[]): Message => ({
  content:
    gms.length === 0
      ? '🎭 This channel has no GM now. Anyone can take the seat with `/gm claim`.'
      : `🎭 ${gms.length === 1 ? 'The GM here is' : 'The GMs here are'} now ${mentionAll(gms)}.`,
});
