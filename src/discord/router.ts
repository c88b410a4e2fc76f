import { readArguments } from '../cards/controls.ts';
import { type Message, notice } from '../cards/message.ts';
import { clip } from '../cards/text.ts';
import type { Chance, Context } from '../game/context.ts';
import { FormNeeded, Question, SlowWork, type Work } from '../game/interruptions.ts';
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
import { createSlowJobs } from './slow-jobs.ts';
import { spentBy } from './spent.ts';

/** Slow work, and how to run the call again with its result. */
export interface Later {
  work: Work;
  finish(result: () => unknown): Answer;
}

export type Answer = Message[] | FormAnswer | Later;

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
  const slowJobs = createSlowJobs();
  const withLinks = commandLinker(catalog.commands, commandIds);

  const contextFor = ({ id, user, place, source }: Request, soFar?: Partial<Context>): Context => ({
    store,
    chance,
    hosting,
    interactionId: id,
    now: Date.now(),
    user,
    place,
    source,
    consent: {},
    ...soFar,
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

  function once(context: Context, draft: Draft, key?: string): Message[] {
    if (store.interactions.isDone(context.interactionId)) return [notice('That has already been done.')];
    const changesBefore = store.changeCount();
    store.interactions.deleteDrafts(draft.draftIds);
    const answer = catalog.around(context, () => handle(context, draft.call));
    const [first] = answer;
    if (first) first.spent = draft.spent ?? spentBy(draft);
    // A private question gives way to its private answer.
    if (draft.draftIds.length > 0 && first?.private && context.source?.isPublic === false) first.inPlace = true;
    if (store.changeCount() === changesBefore) return answer;
    store.interactions.markDone(context.interactionId, context.now);
    const keys = [...new Set([key, draft.origin])].filter((each) => each !== undefined);
    return owe(context, keys, answer);
  }

  function pinned(context: Context, { call, consent, ...draft }: Draft): Draft {
    const presumed = catalog.presumed(context, call.values);
    const values = { ...call.values, ...presumed.values };
    return { ...draft, call: { ...call, values }, consent: { ...presumed.consent, ...consent } };
  }

  function explain(context: Context, interruption: unknown, stopped: Draft): Message | FormAnswer {
    const draft = pinned(context, stopped);
    if (interruption instanceof Question) return ask(context, draft, interruption);
    if (interruption instanceof FormNeeded) return openForm(context, draft, interruption.form);
    const explained = catalog.explain(context, interruption);
    if (!(interruption instanceof Refusal)) {
      if (explained) return explained;
      throw interruption;
    }
    const refusal = explained ?? notice(interruption.message);
    return { ...refusal, rows: [...(refusal.rows ?? []), ...offerToCorrect(context, draft)] };
  }

  /** Whatever interrupts the work rolls it back, and is then put to the user. */
  function attempt(request: Request, draft: Draft, key?: string, slowResult?: () => unknown): Answer {
    const context = contextFor(request, { consent: draft.consent, slowResult });
    try {
      return store.transaction(() => once(context, draft, key));
    } catch (interruption) {
      if (interruption instanceof SlowWork) return later(request, draft, interruption);
      const answer = store.transaction(() => explain(context, interruption, draft));
      if ('modal' in answer) return answer;
      return withTyped(interruption instanceof Question ? worthKeeping(request, context.consent) : request, answer);
    }
  }

  /** The drafts go at once, so that nobody can cancel what is under way, or start it twice. */
  function later(request: Request, draft: Draft, { work }: SlowWork): Later {
    slowJobs.checkRoom(request);
    store.interactions.deleteDrafts(draft.draftIds);
    const rest = { ...draft, draftIds: [], spent: spentBy(draft) };
    return { work, finish: (result) => finished(request, () => attempt(request, rest, undefined, result)) };
  }

  function answerCall(request: Request): Answer {
    const { call } = request;
    const context = contextFor(request);
    if (!call.isCommand && call.route === 'form') return reopenForm(context, call);
    const key = keyOf(request, call);
    const owed = owedFor(context, key, catalog.redraw);
    if (owed) return owed;
    const draft = resume(context, call);
    draft.origin ??= key;
    return attempt(request, draft, key);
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
    slowJobs,
    answer: (request: Request): Answer => finished(request, () => answerCall(request)),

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
