import { readArguments } from '../cards/controls.ts';
import { modal } from '../cards/form.ts';
import { formButton, type Message, notice, questionNotice, type Row } from '../cards/message.ts';
import { joinLines } from '../cards/text.ts';
import type { Consent, Context } from '../game/context.ts';
import type { Choice, Form, Question } from '../game/interruptions.ts';
import { Refusal } from '../refusal.ts';
import type { Call, Request } from './request.ts';

/** A call that was interrupted. It is kept in the database, so that its question can be answered after a restart. */
export interface Draft {
  call: Call;
  consent: Consent;
  /** The drafts that led here. They are deleted together, so that no earlier question can be answered again. */
  draftIds: string[];
  /** The key of the call that began it, as that would arrive if it were repeated. */
  origin?: string;
  /** Kept for the second half of slow work, whose drafts have gone. */
  spent?: string[];
  choices?: Choice[];
  form?: Form;
}

export type FormAnswer = { modal: ReturnType<typeof modal> };

function save({ store, chance, place, user, now }: Context, draft: Draft): string {
  const id = chance.id();
  store.interactions.saveDraft(id, place, user.id, now, draft);
  return id;
}

function find({ store, place, user }: Context, id: string): Draft {
  const draft = store.interactions.draft<Draft>(id, place, user.id);
  const firstId = draft?.draftIds[0];
  // A double click can put the next question twice, and whichever is seen through takes the first with it.
  if (draft && (!firstId || store.interactions.draft(firstId, place, user.id))) return draft;
  throw new Refusal(
    'That has already been answered, is too old, or is about something that was deleted or moved. Use the command or the card again.',
  );
}

/** Discord's clients change line ends, and may trim. */
const asSent = (value: unknown): string =>
  String(value ?? '')
    .replace(/\r\n?/g, '\n')
    .trim();

function submission({ inputs }: Form, values: Call['values']): Pick<Choice, 'values' | 'consent'> {
  const untouched: string[] = [];
  const typedOver: Record<string, string> = {};
  for (const { id, value, original = value } of inputs) {
    if (asSent(values[id]) === asSent(original)) untouched.push(id);
    else typedOver[id] = original ?? '';
  }
  return { values, consent: { submitted: true, untouched, typedOver } };
}

export function cancel(context: Context, { args }: Call): Message {
  const { draftId } = readArguments('cancel', args);
  context.store.interactions.deleteDrafts([...find(context, draftId).draftIds, draftId]);
  return { ...notice('Cancelled. Nothing has changed.'), inPlace: true, keepsFile: true };
}

/** Turns an answer back into the call that it interrupted. Any other call is passed through. */
export function resume(context: Context, incoming: Call): Draft {
  if (incoming.isCommand || (incoming.route !== 'answer' && incoming.route !== 'submit')) {
    return { call: incoming, consent: {}, draftIds: [] };
  }
  const { draftId, choice } = readArguments('answer', incoming.args);
  const { call, consent, draftIds, origin, choices, form } = find(context, draftId);
  const answer = form ? submission(form, incoming.values) : choices?.[choice];
  return {
    draftIds: [...draftIds, draftId],
    origin,
    form,
    call: { ...call, values: { ...call.values, ...answer?.values } },
    consent: { ...consent, ...answer?.consent },
  };
}

export const ask = (context: Context, { form: _, ...draft }: Draft, question: Question): Message => ({
  ...question.card,
  ...questionNotice(question, save(context, { ...draft, choices: question.choices })),
});

export function openForm(context: Context, { form: justSubmitted, ...draft }: Draft, form: Form): FormAnswer | Message {
  const draftId = save(context, { ...draft, form });
  // Discord lets no form answer a form, so a button has to come between them.
  return justSubmitted
    ? notice(`Still needed: ${form.inputs[0]?.label}`, formButton('Continue', draftId))
    : { modal: modal(form, draftId) };
}

export function reopenForm(context: Context, { args }: Call): FormAnswer {
  const { draftId } = readArguments('form', args);
  const { form } = find(context, draftId);
  if (!form) throw new Refusal('That form is gone. Use the command or the card again.');
  return { modal: modal(form, draftId) };
}

/** The last form on the way to a call, as it was submitted: no answer to a later question holds for a corrected one. */
function lastSubmitted({ store, place, user }: Context, draft: Draft): Draft {
  if (draft.form) return draft;
  const trail = draft.draftIds.map((id) => store.interactions.draft<Draft>(id, place, user.id));
  const at = trail.findLastIndex((each) => each?.form);
  const question = at >= 0 && trail[at + 1];
  return question ? { ...question, form: trail[at]?.form } : draft;
}

/** The button that reopens a refused form with what was typed in it, if there was a form. */
export function offerToCorrect(context: Context, draft: Draft): Row[] {
  const { call, consent, form } = lastSubmitted(context, draft);
  if (!form) return [];
  const inputs = form.inputs.map((input) => ({
    ...input,
    original: input.original ?? input.value ?? '',
    value: String(call.values[input.id] ?? ''),
  }));
  return formButton(
    'Back to the form',
    save(context, { call, consent, draftIds: draft.draftIds, form: { ...form, inputs } }),
  );
}

const TYPED_FILE = 'what-you-typed.txt';
const FEW_WORDS = 40;
const IS_ATTACHED = '-# What you typed is attached.';

/**
 * Any answer closes a form, so this private one to a form that was not saved carries what was typed. A draft would not
 * do, since it goes when it is cancelled or too old, or when what it is about is moved or deleted.
 */
export function handBack({ typed = [] }: Request, message: Message): Message {
  if (typed.length === 0) return message;
  const data = Buffer.from(typed.map(([id, text]) => `${id}:\n${asSent(text)}\n`).join('\n'));
  return {
    ...message,
    content: joinLines(message.content, IS_ATTACHED),
    file: { name: TYPED_FILE, contentType: 'text/plain; charset=utf-8', data },
  };
}

/** A question goes on with what was typed, so only a cancelled one loses it, and a few words are soon typed again. */
export function worthKeeping(request: Request, { untouched = [] }: Consent): Request {
  const isWork = request.typed?.some(([id, text]) => text.length > FEW_WORDS && !untouched.includes(id));
  return isWork ? request : { ...request, typed: [] };
}

/** A message as it was before `handBack`, if it went through that. */
export const withoutTyped = ({ file, content, ...message }: Message): Message | undefined =>
  file?.name === TYPED_FILE ? { ...message, content: content?.replace(IS_ATTACHED, '').trim() } : undefined;

/** Hands back with any answer. One that is public, or has a picture, is followed by a message that can take the file. */
export function withTyped(request: Request, message: Message): Message[] {
  if (!request.typed?.length || (message.private && !message.file)) return [handBack(request, message)];
  return [message, handBack(request, notice('Your form was not saved.'))];
}
