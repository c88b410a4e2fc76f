import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, DiscordAPIError, InteractionType, type REST } from 'discord.js';
import { type Message, notice } from '../cards/message.ts';
import type { Logger } from '../log.ts';
import { isDiskFault, isLocked } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import type { Later } from './definitions.ts';
import { type Request, readRequest } from './request.ts';
import { createResponder, type Responder } from './responder.ts';
import type { Answer, Router } from './router.ts';

// Discord allows three seconds for an answer. These are in milliseconds.
const WAIT_FOR_CHANNEL = 800;
const WAIT_FOR_LOCK = 800;
const WAIT_BEFORE_DEFERRING = 800;
const LOCK_RETRY_GAP = 40;

/** Whether the promise settled in time. */
function settlesWithin(promise: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const settled = () => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settled, settled);
  });
}

const about = ({ id, call }: Request) => ({ interaction: id, route: call.route });

function apology(error: unknown): Message {
  if (isLocked(error))
    return notice('Curio’s database is busy, so nothing was rolled or saved. Try again in a moment.');
  if (isDiskFault(error)) {
    return notice(
      'Curio cannot write to its disk, which may be full, so nothing was rolled or saved. Tell whoever hosts it.',
    );
  }
  return notice(
    'Something went wrong inside Curio, so nothing was rolled or saved. If it happens again, tell whoever hosts it.',
  );
}

/** Takes each interaction from the gateway to its answer, in order and on time, whatever goes wrong. */
export function createDispatcher(rest: REST, router: Router, store: Store, logger: Logger) {
  const underWay = new Set<Promise<unknown>>();
  const lastInChannel = new Map<string, Promise<unknown>>();

  function track(request: Request, responder: Responder, work: Promise<unknown>): Promise<unknown> {
    const tracked = work
      .catch(async (error: unknown) => {
        logger.warn({ error, ...about(request) }, 'Discord did not take a reply');
        const refusedAsMalformed = error instanceof DiscordAPIError && error.status === 400 && !request.focused;
        if (refusedAsMalformed) await responder.send(notice('Discord refused Curio’s answer. Tell whoever hosts it.'));
      })
      .catch((error: unknown) => logger.warn({ error, ...about(request) }, 'Discord did not take an apology'))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  }

  async function patiently(request: Request, work: () => Answer): Promise<Answer> {
    const giveUpAt = Date.now() + WAIT_FOR_LOCK;
    for (;;) {
      try {
        return work();
      } catch (error) {
        if (!isLocked(error) || Date.now() > giveUpAt) {
          logger.error({ error, ...about(request) }, 'An interaction failed');
          return [apology(error)];
        }
      }
      await sleep(LOCK_RETRY_GAP);
    }
  }

  async function finishLater(request: Request, responder: Responder, { later }: Later): Promise<void> {
    const work = later().catch((error: unknown) => () => {
      throw error;
    });
    if (!(await settlesWithin(work, WAIT_BEFORE_DEFERRING))) await responder.deferPrivately();
    const secondHalf = await work;
    await deliver(request, responder, await patiently(request, () => router.finish(request, secondHalf)));
  }

  async function deliver(request: Request, responder: Responder, answer: Answer): Promise<void> {
    if ('later' in answer) return void track(request, responder, finishLater(request, responder, answer));
    if ('modal' in answer) return void (await responder.showForm(answer));
    for (const message of answer) {
      const sending = responder.send(message);
      await (message.shows && !message.private ? store.deliveries.track(message.shows, sending) : sending);
    }
  }

  /** One at a time in each channel, so that cards arrive in order and a roll knows whether the last one was seen. */
  async function answerInOrder(request: Request, responder: Responder, previous?: Promise<unknown>): Promise<void> {
    if (previous) await settlesWithin(previous, WAIT_FOR_CHANNEL);
    await deliver(request, responder, await patiently(request, () => router.answer(request)));
  }

  function suggestionsFor(request: Request) {
    try {
      return router.suggest(request, request.focused ?? '');
    } catch (error) {
      logger.error({ error, ...about(request) }, 'An autocomplete failed');
      return [];
    }
  }

  return {
    receive(interaction: APIInteraction): void {
      const request = readRequest(interaction);
      const responder = createResponder(rest, interaction, request);
      logger.debug(about(request), 'Received an interaction');
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        track(request, responder, responder.suggest(suggestionsFor(request)));
        return;
      }
      const { channelId } = request.place;
      const answered = track(request, responder, answerInOrder(request, responder, lastInChannel.get(channelId)));
      lastInChannel.set(channelId, answered);
      answered.then(() => lastInChannel.get(channelId) === answered && lastInChannel.delete(channelId));
    },

    async drain(): Promise<void> {
      while (underWay.size > 0) await Promise.all(underWay);
    },
  };
}
