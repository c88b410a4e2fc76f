import type { Message } from '../cards/message.ts';
import { gmAnnouncement, notice, refusalNotice } from '../cards/notices.ts';
import { progressCard } from '../cards/progress.ts';
import type { Chance } from '../game/chance.ts';
import { gmsOf } from '../game/gm/rights.ts';
import { FormNeeded, Outdated, Question } from '../game/interruptions.ts';
import type { Played } from '../game/seat.ts';
import type { Consent, Turn } from '../game/turn.ts';
import { progressView } from '../game/views/player.ts';
import { Refusal } from '../refusal.ts';
import type { Store } from '../store/store.ts';
import {
  actionsOf,
  type Catalog,
  type Handler,
  type Later,
  NOTE_MARK,
  type Reply,
  type Suggestion,
} from './definitions.ts';
import { ask, type Draft, type FormAnswer, offerToCorrect, openForm, reopenForm, resume } from './drafts.ts';
import type { Request } from './request.ts';

export type Answer = Message[] | FormAnswer | Later;

/** A result that never reached the channel is posted now. Otherwise the user alone gets the card to carry on from. */
function currentCard(turn: Turn, played: Played): Message {
  const view = progressView(turn, played);
  if (turn.store.deliveries.statusOf(view.card) === 'lost')
    return progressCard(view, {
      text: 'This result did not reach the channel, so here it is. Nothing new was rolled.',
    });
  return {
    ...progressCard(view),
    content: 'Nothing was rolled. Here is the current card.',
    mentions: [],
    private: true,
  };
}

function explain(turn: Turn, resumed: Draft | undefined, interruption: unknown): Message | FormAnswer {
  if (interruption instanceof Outdated) return currentCard(turn, interruption.card);
  if (resumed && interruption instanceof Question) return ask(turn, resumed, interruption);
  if (resumed && interruption instanceof FormNeeded) return openForm(turn, resumed, interruption.form);
  if (!(interruption instanceof Refusal)) throw interruption;
  if (resumed?.consent.claimed && gmsOf(turn).length === 0) {
    return notice(`${interruption.message} Nothing has changed, so the GM’s seat is still empty; /gm claim takes it.`);
  }
  return (resumed && offerToCorrect(turn, resumed, interruption)) ?? refusalNotice(interruption);
}

const asAnswer = (reply: Reply | FormAnswer): Answer =>
  Array.isArray(reply) || 'later' in reply || 'modal' in reply ? reply : [reply];

/** Finds a request's handler and runs it in one transaction, exactly once. Nothing here waits on the network. */
export function createRouter(store: Store, catalog: Catalog, chance: Chance) {
  const commands = new Map<string, Handler>(catalog.commands.flatMap(actionsOf));
  const controls = new Map<string, Handler>(Object.entries(catalog.controls));

  const turnFor = ({ id, user, place, source }: Request, consent: Consent = {}): Turn => ({
    store,
    chance,
    interactionId: id,
    now: Date.now(),
    user,
    place,
    consent,
    cardPostedAt: source?.postedAt,
  });

  function once(turn: Turn, work: () => Reply): Answer {
    const done = store.interactions.done(turn.interactionId);
    if (done?.card) throw new Outdated(done.card);
    if (done) return [notice('That has already been done.')];

    const changesBefore = store.changeCount();
    const answer = asAnswer(work());
    if (!Array.isArray(answer)) return answer;
    if (store.changeCount() !== changesBefore)
      store.interactions.markDone(turn.interactionId, turn.now, answer[0]?.shows);
    return turn.newGms ? [...answer, gmAnnouncement(turn.newGms)] : answer;
  }

  /** Whatever interrupts the work rolls it back, and is then put to the user. */
  function attempt(request: Request, work: () => Answer, resumed?: () => Draft | undefined): Answer {
    try {
      return store.transaction(work);
    } catch (interruption) {
      try {
        return asAnswer(explain(turnFor(request), resumed?.(), interruption));
      } catch (error) {
        if (error instanceof Refusal) return [refusalNotice(error)];
        throw error;
      }
    }
  }

  function run(request: Request, { call, consent, draftIds }: Draft): Answer {
    const handler = (call.isCommand ? commands : controls).get(call.route);
    if (!handler) throw new Refusal('Curio does not know that one. /help lists what it can do.');
    const turn = turnFor(request, consent);
    const answer = once(turn, () => {
      for (const id of draftIds) store.interactions.deleteDraft(id);
      return handler.run(turn, call.values, call.args);
    });
    // A private question gives way to its private answer.
    const first = Array.isArray(answer) ? answer[0] : undefined;
    if (draftIds.length > 0 && first?.private && request.source?.private) first.inPlace = true;
    return answer;
  }

  return {
    answer(request: Request): Answer {
      const { call } = request;
      let resumed: Draft | undefined;
      const work = () => {
        if (!call.isCommand && call.route === 'form') return reopenForm(turnFor(request), call.args[0]);
        resumed = resume(turnFor(request), call);
        return run(request, resumed);
      };
      return attempt(request, work, () => resumed);
    },

    /** The second half of a `Later`. */
    finish: (request: Request, work: (turn: Turn) => Message): Answer =>
      attempt(request, () => {
        const turn = turnFor(request);
        return once(turn, () => work(turn));
      }),

    suggest(request: Request, focused: string): Suggestion[] {
      const { route, values } = request.call;
      const [typed = ''] = String(values[focused] ?? '').split(NOTE_MARK);
      try {
        return commands.get(route)?.options[focused]?.suggest?.(turnFor(request), typed, values) ?? [];
      } catch (error) {
        // Another option may name something that does not exist, and there is no way to say so here.
        if (error instanceof Refusal) return [];
        throw error;
      }
    },
  };
}

export type Router = ReturnType<typeof createRouter>;
