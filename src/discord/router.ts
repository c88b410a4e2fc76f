import { readArguments } from '../cards/controls.ts';
import { type Message, notice } from '../cards/message.ts';
import { clip } from '../cards/text.ts';
import type { Chance, Consent, Context } from '../game/context.ts';
import { FormNeeded, Question } from '../game/interruptions.ts';
import type { Hosting } from '../model/hosting.ts';
import { DISCORD_LIMITS } from '../model/limits.ts';
import { Refusal } from '../refusal.ts';
import type { Store } from '../store/store.ts';
import { type CommandIds, commandLinker } from './command-links.ts';
import {
  actionsOf,
  type Catalog,
  type Control,
  type Controls,
  type Later,
  NOTE_MARK,
  type Reply,
  type Suggestion,
} from './definitions.ts';
import {
  ask,
  cancel,
  type Draft,
  type FormAnswer,
  handBack,
  offerToCorrect,
  openForm,
  reopenForm,
  resume,
  withTyped,
  worthKeeping,
} from './drafts.ts';
import { keyOf, owe, owedFor } from './owed.ts';
import type { Call, Request } from './request.ts';
import { spentBy } from './spent.ts';

/** With the call that began it, which runs again if the second half has a question. */
export type Unfinished = Later & { draft?: Draft };

export type Answer = Message[] | FormAnswer | Unfinished;

/** Refuses a `Later` while its first half can still be rolled back. */
type CheckRoom = (request: Request) => void;

const asAnswer = (reply: Reply): Message[] | Later => (Array.isArray(reply) || 'later' in reply ? reply : [reply]);

/** Discord sends up to 6,000 characters, which are slow to match, and no suggestion is longer than this. */
const withinChoices = (values: Call['values']): Call['values'] =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? value.slice(0, DISCORD_LIMITS.choiceLength) : value,
    ]),
  );

/** Finds a request's handler and runs it in one transaction, exactly once. Nothing here waits on the network. */
export function createRouter(store: Store, catalog: Catalog, chance: Chance, hosting: Hosting, commandIds: CommandIds) {
  const actions = new Map(catalog.commands.flatMap(actionsOf));
  const withLinks = commandLinker(catalog.commands, commandIds);

  const contextFor = ({ id, user, place, source }: Request, consent: Consent = {}): Context => ({
    store,
    chance,
    hosting,
    interactionId: id,
    now: Date.now(),
    user,
    place,
    consent,
    source,
  });

  function handle(context: Context, call: Call): Reply {
    const { isCommand, route, args, values } = call;
    const action = isCommand && actions.get(route);
    if (action) return action.run(context, values);
    if (!isCommand && route === 'cancel') return cancel(context, call);
    if (isCommand || !Object.hasOwn(catalog.controls, route)) {
      throw new Refusal('Curio does not know that one. /help lists what it can do.');
    }
    const name = route as keyof Controls;
    return (catalog.controls[name] as Control<object>)(context, readArguments(name, args), values);
  }

  function once(context: Context, keys: string[], work: () => Reply): Answer {
    if (store.interactions.isDone(context.interactionId)) return [notice('That has already been done.')];
    const changesBefore = store.changeCount();
    const answer = asAnswer(work());
    if (!Array.isArray(answer) || store.changeCount() === changesBefore) return answer;
    store.interactions.markDone(context.interactionId, context.now);
    return owe(context, keys, answer);
  }

  function pinned(context: Context, { call, consent, ...draft }: Draft): Draft {
    const presumed = catalog.presumed(context, call.values);
    const values = { ...call.values, ...presumed.values };
    return { ...draft, call: { ...call, values }, consent: { ...presumed.consent, ...consent } };
  }

  function explain(context: Context, interruption: unknown, stopped?: Draft): Message | FormAnswer {
    const draft = stopped && pinned(context, stopped);
    if (draft && interruption instanceof Question) return ask(context, draft, interruption);
    if (draft && interruption instanceof FormNeeded) return openForm(context, draft, interruption.form);
    const explained = catalog.explain(context, interruption);
    if (!(interruption instanceof Refusal)) {
      if (explained) return explained;
      throw interruption;
    }
    const refusal = explained ?? notice(interruption.message);
    return draft ? { ...refusal, rows: [...(refusal.rows ?? []), ...offerToCorrect(context, draft)] } : refusal;
  }

  /** Whatever interrupts the work rolls it back, and is then put to the user. */
  function attempt(request: Request, context: Context, work: () => Reply, draft?: Draft, key?: string): Answer {
    try {
      const keys = [...new Set([key, draft?.origin])].filter((each) => each !== undefined);
      const answer = store.transaction(() => once(context, keys, work));
      if (draft && Array.isArray(answer) && answer[0]) answer[0].spent = draft.spent ?? spentBy(draft);
      return answer;
    } catch (interruption) {
      const answer = store.transaction(() => explain(context, interruption, draft));
      if ('modal' in answer) return answer;
      return withTyped(interruption instanceof Question ? worthKeeping(request, context.consent) : request, answer);
    }
  }

  function answerCall(request: Request, checkRoom: CheckRoom): Answer {
    const { call, source } = request;
    if (!call.isCommand && call.route === 'form') return reopenForm(contextFor(request), call);
    const key = keyOf(request, call);
    const owed = owedFor(contextFor(request), key, catalog.redraw);
    if (owed) return owed;
    const draft = resume(contextFor(request), call);
    draft.origin ??= key;
    const context = contextFor(request, draft.consent);
    const work = () => {
      for (const id of draft.draftIds) store.interactions.deleteDraft(id);
      const answer = asAnswer(catalog.around(context, () => handle(context, draft.call)));
      if ('later' in answer) {
        checkRoom(request);
        return { ...answer, draft: { ...draft, draftIds: [], spent: spentBy(draft) } };
      }
      // A private question gives way to its private answer.
      const [first] = answer;
      if (draft.draftIds.length > 0 && first?.private && source?.isPublic === false) first.inPlace = true;
      return answer;
    };
    return attempt(request, context, work, draft, key);
  }

  /** Turns a last refusal into a message, and links the commands that any message names. */
  function finished(request: Request, work: () => Answer): Answer {
    let answer: Answer;
    try {
      answer = work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = [handBack(request, notice(error.message))];
    }
    if (!Array.isArray(answer)) return answer;
    return answer.map((message) =>
      withLinks({ ...message, content: message.content && clip(message.content, DISCORD_LIMITS.content) }),
    );
  }

  return {
    answer: (request: Request, checkRoom: CheckRoom): Answer => finished(request, () => answerCall(request, checkRoom)),

    /** The second half of a `Later`. */
    finish(request: Request, work: (context: Context) => Message | Message[], draft?: Draft): Answer {
      const context = contextFor(request, draft?.consent);
      return finished(request, () => attempt(request, context, () => work(context), draft));
    },

    suggest(request: Request, focused: string): Suggestion[] {
      const { route } = request.call;
      const values = withinChoices(request.call.values);
      const [typed = ''] = String(values[focused] ?? '').split(NOTE_MARK);
      try {
        return actions.get(route)?.options[focused]?.suggest?.(contextFor(request), typed, values) ?? [];
      } catch (error) {
        // Another option may name something that does not exist, and there is no way to say so here.
        if (error instanceof Refusal) return [];
        throw error;
      }
    },
  };
}

export type Router = ReturnType<typeof createRouter>;
