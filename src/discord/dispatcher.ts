import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, InteractionType, type REST, type RouteLike, Routes } from 'discord.js';
import { troubleNotice } from '../cards/help.ts';
import { notice } from '../cards/message.ts';
import type { Logger } from '../log.ts';
import type { Hosting } from '../model/hosting.ts';
import { receiptFor } from '../store/deliveries.ts';
import { type Fault, faultOf, whenUnlocked } from '../store/faults.ts';
import { GroupFailed } from '../store/groups.ts';
import type { Store } from '../store/store.ts';
import { carry } from './courier.ts';
import { handBack } from './drafts.ts';
import { publicCards } from './owed.ts';
import { type Request, readRequest } from './request.ts';
import { createResponder, type Responder, wasAlreadyAnswered } from './responder.ts';
import type { Answer, Later, Router } from './router.ts';
import { createGreying } from './spent.ts';
import { createWorkload } from './workload.ts';

// In milliseconds.
/** All the waiting that an interaction does by choice. The rest of its three seconds is left for a slow Discord. */
const SLACK = 500;
/** Saying so costs half as much as a roll, so under overload most get only Discord's "did not respond". */
const BETWEEN_LATE_NOTICES = 50;
const BETWEEN_LOGS = 10_000;

const TOO_LATE = 'Curio could not get to that in time, so nothing was rolled or saved. Try again in a moment.';
const NOT_SYNCED = 'Curio’s disk failed, so its latest changes may or may not be saved. Tell whoever hosts it.';
const APOLOGIES: Record<Fault | 'bug', (outcome: string) => string> = {
  busy: (outcome) => `Curio’s database is busy, so ${outcome}. Try again in a moment.`,
  full: (outcome) => `Curio cannot write to its disk, which may be full, so ${outcome}. Tell whoever hosts it.`,
  'read-only': (outcome) => `Curio’s database is read-only, so ${outcome}. Tell whoever hosts it.`,
  damaged: (outcome) => `Curio’s database is damaged, so ${outcome}. Tell whoever hosts it to restore a backup.`,
  bug: (outcome) => `Something went wrong inside Curio, so ${outcome}. If it happens again, tell whoever hosts it.`,
};
const ANSWERED_ELSEWHERE =
  'Something else answered first. Another copy of Curio is probably running with this token, so stop one of them.';
const ROLLED_BACK = 'nothing was rolled or saved';
/** Slow work is more than one transaction, so some of it may be saved. */
const BROKEN_OFF = 'that was not finished';

interface Errand {
  request: Request;
  responder: Responder;
  /** Where its answer can be edited. */
  route: RouteLike;
  madeAt: number;
}

const slackOf = ({ madeAt }: Errand): number => Math.max(0, madeAt + SLACK - performance.now());

const about = ({ request: { id, call } }: Errand) => ({ interaction: id, route: call.route });

/** Gives a test that passes at most once in each interval. */
function atMostEvery(milliseconds: number): () => boolean {
  let nextAt = 0;
  return () => {
    const isDue = performance.now() >= nextAt;
    if (isDue) nextAt = performance.now() + milliseconds;
    return isDue;
  };
}

/** Takes each interaction from the gateway to its answer, in order and on time, whatever goes wrong. */
export function createDispatcher(rest: REST, router: Router, store: Store, logger: Logger, hosting: Hosting) {
  const underWay = new Set<Promise<unknown>>();
  const lastInChannel = new Map<string, Promise<unknown>>();
  const workload = createWorkload(store.together);
  const greying = createGreying(rest);
  const [mayNotify, mayLog] = [atMostEvery(BETWEEN_LATE_NOTICES), atMostEvery(BETWEEN_LOGS)];
  const mayLogGroup = atMostEvery(BETWEEN_LOGS);
  let dropped = 0;

  const warn = (errand: Errand, error: unknown) =>
    logger.warn(
      { error, ...about(errand) },
      wasAlreadyAnswered(error) ? ANSWERED_ELSEWHERE : 'Discord did not take a reply',
    );

  function track(errand: Errand, work: Promise<unknown>): Promise<unknown> {
    const tracked = work.catch((error: unknown) => warn(errand, error)).finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  }

  /** Every answer waits for this, since even one that only reads may show what another has just written. */
  const isOnDisk = (errand: Errand): Promise<boolean> =>
    store.durable().then(
      () => true,
      (error: unknown) => {
        if (error instanceof GroupFailed) throw error;
        logger.error({ error, ...about(errand) }, 'The disk failed to sync');
        return false;
      },
    );

  async function deliver(errand: Errand, answer: Answer): Promise<void> {
    if ('work' in answer) return startLater(errand, answer);
    const { request, responder } = errand;
    const receipts = 'modal' in answer ? [] : [...(answer[0]?.receipts ?? []), ...publicCards(answer).map(receiptFor)];
    await store.deliveries.whileSending(receipts, async () => {
      if (!(await isOnDisk(errand))) await responder.send(handBack(request, troubleNotice(NOT_SYNCED, hosting)));
      else if ('modal' in answer) await responder.showForm(answer);
      else
        await carry(answer, responder, {
          hosting,
          onTaken: store.deliveries.confirm,
          onFailure: (error) => warn(errand, error),
        });
    });
    const [first] = 'modal' in answer ? [] : answer;
    if (first?.spent?.length) track(errand, greying.greyOut(first.spent));
    if (first) greying.remember(errand.route, first);
  }

  /** The delivery starts in the same step as the work, so that no other interaction finds its cards lost in between. */
  async function answerWith(errand: Errand, patience: number, ifItFails: string, work: () => Answer): Promise<void> {
    const { delivery } = await whenUnlocked(patience, () => ({ delivery: deliver(errand, work()) })).catch(
      (error: unknown) => {
        logger.error({ error, ...about(errand) }, 'An interaction failed');
        const apology = APOLOGIES[faultOf(error) ?? 'bug'](ifItFails);
        return { delivery: deliver(errand, [handBack(errand.request, troubleNotice(apology, hosting))]) };
      },
    );
    await delivery;
  }

  /** Joins the slow jobs at once, so that the very next check for room counts it. */
  function startLater(errand: Errand, { work, finish }: Later): void {
    let deferral: Promise<void> | undefined;
    function defer(): Promise<void> {
      deferral ??= errand.responder.deferPrivately();
      return deferral;
    }
    const timer = setTimeout(() => defer().catch(() => {}), slackOf(errand));
    async function job(): Promise<void> {
      // The work is no part of a shared commit, and goes ahead whatever becomes of that.
      await isOnDisk(errand).catch(() => {});
      const [outcome] = await Promise.allSettled([work(defer)]);
      function result(): unknown {
        if (outcome.status === 'rejected') throw outcome.reason;
        return outcome.value;
      }
      clearTimeout(timer);
      // If Discord refused it, nobody can be told of the rest, so that is not done.
      await deferral;
      await answerWith(errand, SLACK, BROKEN_OFF, () => finish(result));
    }
    track(errand, router.slowJobs.run(errand.request, job));
  }

  async function suggest(errand: Errand): Promise<void> {
    const { request, responder } = errand;
    let choices: ReturnType<Router['suggest']> = [];
    try {
      choices = router.suggest(request, request.focused ?? '');
    } catch (error) {
      logger.error({ error, ...about(errand) }, 'An autocomplete failed');
    }
    await responder.suggest((await isOnDisk(errand)) ? choices : []);
  }

  async function drop({ request, responder }: Errand): Promise<void> {
    dropped++;
    if (mayLog()) logger.warn({ droppedSoFar: dropped }, 'Interactions are being dropped, as too late to answer');
    if (request.focused !== undefined || !mayNotify()) return;
    // That Discord refuses it is only to be expected.
    await responder.send(handBack(request, notice(TOO_LATE))).catch(() => {});
  }

  async function attend(errand: Errand): Promise<void> {
    if (workload.isTooLate(errand.madeAt)) return drop(errand);
    if (errand.request.focused !== undefined) return suggest(errand);
    const startedAt = performance.now();
    await answerWith(errand, slackOf(errand), ROLLED_BACK, () => router.answer(errand.request)).finally(() =>
      workload.replyTook(performance.now() - startedAt),
    );
  }

  async function serve(errand: Errand, previous?: Promise<unknown>): Promise<void> {
    if (previous) await Promise.race([previous, sleep(slackOf(errand), undefined, { ref: false })]);
    try {
      await workload.inTurn(() => attend(errand));
    } catch (error) {
      if (!(error instanceof GroupFailed)) throw error;
      if (mayLogGroup()) logger.warn({ error: error.cause }, 'A shared commit failed; trying one at a time');
      await attend(errand);
    }
  }

  return {
    receive(interaction: APIInteraction, age: number): void {
      const request = readRequest(interaction);
      const errand = {
        request,
        responder: createResponder(rest, interaction, request),
        route: Routes.webhookMessage(interaction.application_id, interaction.token),
        madeAt: performance.now() - age,
      };
      logger.debug(about(errand), 'Received an interaction');
      store.spaces.noteUse(request.place.spaceId, Date.now());
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return void track(errand, serve(errand));
      // One at a time in each channel, so that cards arrive in order and a roll knows whether the last one was seen.
      const { channelId } = request.place;
      const served = track(errand, serve(errand, lastInChannel.get(channelId)));
      lastInChannel.set(channelId, served);
      served.then(() => lastInChannel.get(channelId) === served && lastInChannel.delete(channelId));
    },

    async drain(): Promise<void> {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}
