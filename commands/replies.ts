import { isDeepStrictEqual } from 'node:util';
import { changeText } from '../src/cards/acts.ts';
import { tableCard } from '../src/cards/artifact.ts';
import { button, buttons, controlId, type MaybeButton } from '../src/cards/controls.ts';
import { cardsOf } from '../src/cards/games.ts';
import { calling, gmAnnouncement, type Message, notice, pinging } from '../src/cards/message.ts';
import { closingCard } from '../src/cards/mysteries/closing.ts';
import { progressCard } from '../src/cards/progress.ts';
import { plain } from '../src/cards/text.ts';
import type { RawValues, Reply } from '../src/discord/definitions.ts';
import type { Played } from '../src/game/actor.ts';
import { artifactsNamed, load } from '../src/game/artifacts.ts';
import { activeCharacter } from '../src/game/characters.ts';
import type { Context } from '../src/game/context.ts';
import { UnfitDice } from '../src/game/dice-tray.ts';
import type { Rewritten } from '../src/game/gm/editing.ts';
import type { Overridden } from '../src/game/gm/intervention.ts';
import { resumePlay } from '../src/game/gm/overrides.ts';
import { gmsOf, hasGm, hostOf, isGm } from '../src/game/gm/rights.ts';
import { type Choice, NotYourCard, Outdated } from '../src/game/interruptions.ts';
import { referenceTo } from '../src/game/lookup.ts';
import { openIfJustFinished } from '../src/game/mysteries/closing.ts';
import { StaleEvidence } from '../src/game/mysteries/puzzles.ts';
import { closingView } from '../src/game/views/mystery.ts';
import { progressView, tableView } from '../src/game/views/player.ts';
import type { Artifact } from '../src/model/artifact.ts';
import { Refusal } from '../src/refusal.ts';
import type { Gm } from '../src/store/channels.ts';

export const cardFor = (context: Context, played: Played, options?: Parameters<typeof progressCard>[1]): Message =>
  progressCard(progressView(context, played), options);

export const tableFor = (context: Context, artifact: Artifact, text?: string): Message =>
  tableCard(tableView(context, artifact), text);

export const inPlace = (message: Message): Message => ({ ...message, inPlace: true });

/** A result takes the waiting card's place. An edit pings nobody, so a line below it does that. */
export const inPlaceOfWait = (context: Context, card: Message, line: string): Message[] =>
  context.source?.isPublic
    ? [inPlace({ ...card, content: '', mentions: [] }), pinging(card.mentions ?? [], line)]
    : [inPlace(card)];

/** Redraws a card, or posts it anew if the old one has a line of news. */
export const sparingNews = (context: Context, card: Message): Message => ({
  ...card,
  inPlace: !context.source?.hasNews,
});

/**
 * The fresh card for an override that players can see. It follows the GM's private answer, because a public answer
 * would show everyone the command's options.
 */
export function newsOf(context: Context, { artifactId, news, unlocked }: Overridden): Message[] {
  if (!news) return [];
  const artifact = load(context, { id: artifactId });
  if (!artifact.revealed) return [];
  const { characterId } = news;
  const text = plain(news.change ? changeText(news.change) : (news.text ?? ''));
  const card = characterId
    ? cardFor(context, { artifactId, characterId }, { text })
    : tableFor(context, artifact, text);
  return [card, ...(unlocked ? resumedAt(context, artifact) : [])];
}

/** Each is a new message, since an edit pings nobody and the player has been waiting. */
export const resultsAt = (context: Context, { id: artifactId }: Artifact, characterIds: string[]): Message[] =>
  characterIds.map((characterId) => cardFor(context, { artifactId, characterId }, { pingPlayer: true }));

/** The rolls that an edit, a reveal or an unlock has let through. */
export const resumedAt = (context: Context, artifact: Artifact): Message[] =>
  artifact.revealed ? resultsAt(context, artifact, resumePlay(context, artifact)) : [];

/** Whoever was owed a text that has now been written is shown it. */
export const afterEdits = (context: Context, edits: Rewritten[]): Message[] =>
  edits.flatMap(({ artifact, answered = [] }) => {
    const text = 'The GM has written what was missing.';
    const cards = (artifact.revealed ? answered : []).map((characterId) =>
      characterId
        ? cardFor(context, { artifactId: artifact.id, characterId }, { text, pingPlayer: true })
        : tableFor(context, artifact, text),
    );
    return [...cards, ...resumedAt(context, artifact)];
  });

/** A result that never reached the channel is posted now. Otherwise the user alone gets the card to carry on from. */
function currentCard(context: Context, played: Played): Message {
  const view = progressView(context, played);
  if (context.store.deliveries.statusOf(view.card) === 'lost') {
    return progressCard(view, {
      text: 'This result may not have reached the channel, so here it is. Nothing new was rolled.',
      pingPlayer: view.character.userId !== context.user.id,
    });
  }
  return {
    ...progressCard(progressView(context, played, true)),
    content: 'Nothing was rolled. Here is the current card.',
    mentions: [],
    private: true,
  };
}

/** A question is about the character, the artifact and the moment that it was asked of, whatever happens meanwhile. */
export function presumed(context: Context, { artifact }: RawValues): Pick<Choice, 'consent' | 'values'> {
  const [only, another] = typeof artifact === 'string' ? artifactsNamed(context, artifact) : [];
  return {
    consent: { actingAs: activeCharacter(context)?.name, asOf: context.store.actions.latestStep() },
    values: only && !another ? { artifact: referenceTo(only) } : {},
  };
}

export function explain(context: Context, interruption: unknown): Message | undefined {
  if (interruption instanceof Outdated) return currentCard(context, interruption.card);
  if (interruption instanceof StaleEvidence)
    return { ...tableFor(context, interruption.artifact), content: interruption.message, private: true };
  // Only a GM can clear them, so a player’s refusal is posted where they will see it.
  if (interruption instanceof UnfitDice && !isGm(context)) return calling(gmsOf(context), interruption.message);
  if (interruption instanceof NotYourCard) {
    const { artifact, message } = interruption;
    return notice(message, buttons(cardsOf(artifact).myTurn(artifact.id, true)));
  }
  if (!(interruption instanceof Refusal && context.consent.claimed && !hasGm(context))) return undefined;
  return notice(
    `${interruption.message} Nothing has changed, so this channel still has no GM; /gm claim makes you one.`,
  );
}

/** The closing card follows the card that finished a mystery, which then needs no buttons. */
function withClosingCards(context: Context, message: Message): Message[] {
  const opened = message.ends && openIfJustFinished(context, message.ends);
  return opened ? [{ ...message, rows: [] }, closingCard(closingView(context, opened))] : [message];
}

export function announcementSince(context: Context, before: Gm[]): Message[] {
  const gms = gmsOf(context);
  return isDeepStrictEqual(gms, before) ? [] : [gmAnnouncement(gms)];
}

/** Whatever the handler, a finished mystery is closed, and every change of GMs is announced. */
export function around(context: Context, run: () => Reply): Message[] {
  const before = gmsOf(context);
  const messages = [run()].flat().flatMap((each) => withClosingCards(context, each));
  const all = [...messages, ...announcementSince(context, before)];
  return all.length > 0 ? all : [notice('The GMs here are as they were.')];
}

/** The GM's private answer to an override, an undo or a redo, and then any news of it. */
export function reportOf(context: Context, done: Overridden, more?: MaybeButton): Message[] {
  const { artifactId, summary, news } = done;
  const view =
    hostOf(context, context.store.artifacts.listing(artifactId)) === 'gm' &&
    button('GM view', controlId('gm-view', { artifactId, characterId: news?.characterId }));
  return [notice(summary, buttons(more, view)), ...newsOf(context, done)];
}
