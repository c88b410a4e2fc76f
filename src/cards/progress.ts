import type { Narration } from '../game/narration.ts';
import type { EventView } from '../game/views/events.ts';
import type { ArtifactView, ProgressView } from '../game/views/player.ts';
import type { EventType, Fact } from '../model/events.ts';
import type { CardId } from '../model/state.ts';
import { duration } from '../model/units.ts';
import { changeText } from './acts.ts';
import { asMenu, button, buttons, controlId, type MaybeButton, MOST_BUTTONS, present } from './controls.ts';
import { embed } from './embed.ts';
import { EXP_STORIES } from './exp/stories.ts';
import { FIND_STORIES } from './finds/stories.ts';
import { cardsOf } from './games.ts';
import { GURPS_STORIES } from './gurps/stories.ts';
import { asUser, calling, type Message, notice, pinging } from './message.ts';
import { choiceLine, experimentMenu, guessButton, puzzleButtons, puzzleSection } from './mysteries/puzzle.ts';
import { MYSTERY_STORIES } from './mysteries/stories.ts';
import { proposalLayout } from './proposals.ts';
import { doingLine, knownSoFar, type Stories, type Story, who } from './story.ts';
import { bold, joinLines, joinParts, type MaybeText, plain, quote, small } from './text.ts';

const WHISPER = '🤫 A whisper';

const narrationTitle = (byTable?: true) => (byTable ? '🎭 The table narrates' : '🎭 The GM narrates');

const gmStory = (title: string, text?: string): Story => ({ title, tone: 'gm', text });

const STORIES: Stories<EventType> = {
  ...GURPS_STORIES,
  ...EXP_STORIES,
  ...MYSTERY_STORIES,
  ...FIND_STORIES,
  narration: ({ shown }) => gmStory(narrationTitle(shown.byTable)),
  whisper: ({ character }) => gmStory(WHISPER, `The GM has a private word for ${who(character)}.`),
  opening: () => ({ title: '🎁 Opened', tone: 'good', text: 'Its secrets have been posted.' }),
  override: ({ shown }) => gmStory('🎭 The GM steps in', plain(changeText(shown.change))),
  'gm-note': ({ secret }) => gmStory('🔒 Behind the screen', secret ? plain(changeText(secret.change)) : ''),
};

export const storyOf = <T extends EventType>(event: EventView<T>): Story => STORIES[event.type](event);

/** What happened, the GM's words for it, anything to add, and then the dice. */
export function storyText(event: EventView, story: Story, ...additions: MaybeText[]): string {
  const { doing, words } = event.shown;
  const told = joinLines(doingLine(doing), story.text, words && quote(words), ...additions);
  return joinLines(told, '', ...(story.workings ?? []));
}

/** The same above a puzzle, with the dice in small print. */
const briefText = (event: EventView, { workings = [], ...story }: Story, ...additions: MaybeText[]): string =>
  joinLines(storyText(event, story, ...additions), small(joinParts(...workings)));

const ON_NO_CARD = { characterId: undefined, revision: 0 };

export const narrateButton = (artifactId: string, askId: string | undefined, label = 'Narrate', card?: CardId) =>
  askId !== undefined && button(label, controlId('narrate', { ...(card ?? ON_NO_CARD), artifactId, askId }), 'yes');

export const carryOnButton = (artifactId: string, tag = '') =>
  button(`${tag}Carry on`, controlId('carry-on', { artifactId }), 'yes');

export const takeButton = (artifactId: string, characterId?: string) =>
  button('Take it', controlId('take', { artifactId, characterId }), 'yes');

export const heldBy = ({ holder }: ArtifactView) => holder && `Held by ${holder}`;

const notStarted = (name: string): Story => ({
  title: '🔍 Ready to begin',
  tone: 'neutral',
  text: `${bold(name)} has not tried anything yet.`,
});

export function wordsWanted({ host, hasGm }: ArtifactView): string {
  if (host === 'table') return '*Anyone may press Narrate to fill in the details.*';
  return hasGm ? '*The GM will narrate.*' : '*There is no GM here to narrate.*';
}

/** A card's own buttons, most important first, give way to those that every card may have, and go in a menu. */
export function cardButtons(
  artifact: ArtifactView,
  own: MaybeButton[],
  { askId, card, mayOpen }: { askId?: string; card?: CardId; mayOpen: boolean },
) {
  const on = { artifactId: artifact.id, characterId: card?.characterId };
  const shared = present([
    artifact.paused && carryOnButton(artifact.id),
    (artifact.hasGm || artifact.host === 'table') && narrateButton(artifact.id, askId, 'Narrate', card),
    artifact.sealed &&
      !artifact.hasPuzzle &&
      mayOpen &&
      button('Open it', controlId('open', on), card ? 'yes' : 'plain'),
    artifact.hasGm && button('GM view', controlId('gm-view', on)),
  ]);
  const first = present(own);
  const rest = first.splice(MOST_BUTTONS - shared.length);
  return [...buttons(...first, ...shared), ...(rest.length > 0 ? [asMenu('More…', rest)] : [])];
}

/** With no puzzle and no GM, there is nobody to guess to. */
function partialInsight({ artifact, character, facts, mystery }: ProgressView) {
  const knows = (kind: Fact['kind']) => facts.some((fact) => fact.kind === kind);
  if (!knows('use') || knows('truth')) return undefined;
  const mayGuess = mystery ? mystery.mayGuess : artifact.hasGm;
  const line = `${bold(character.name)}’s class learns only its general use.${mayGuess ? ' A right guess gives the rest.' : ''}`;
  return { line, button: mayGuess && !mystery && !artifact.locked && guessButton(artifact.id) };
}

/** What the latest event has just quoted is not said twice. */
function untold(facts: Fact[], latest: EventView | undefined): Fact[] {
  const told = latest?.shown.words ?? '';
  return facts.filter(({ words }) => words === undefined || (words !== told && !told.split('\n').includes(words)));
}

/** A character's card: the latest result, what they know, and the buttons for the next roll. */
export function progressCard(view: ProgressView, { text = '', pingPlayer = false } = {}): Message {
  const { artifact, card, character, status, mystery, hasCompany } = view;
  const layout = view.proposal ? proposalLayout(view.proposal, character.name) : cardsOf(artifact).layout(view);
  const latest = layout.instead ? undefined : view.trail.at(-1);
  const askId = latest && view.askId;
  const story = latest ? storyOf(latest) : (layout.instead ?? notStarted(character.name));
  const pause = artifact.paused && '⏸️ **Paused** until a GM carries on.';
  const partial = partialInsight(view);
  const additions = [layout.scenery, partial?.line, askId && wordsWanted(artifact), pause];
  const body = latest ? (mystery ? briefText : storyText)(latest, story, ...additions) : story.text;
  const facts = untold(view.facts, latest);

  const players = [pingPlayer && character.userId, latest && view.victimId].flatMap((id) => (id ? asUser(id) : []));
  const gms = askId || layout.callsGm || (artifact.paused && latest?.mark === 'harm') ? view.gms : [];
  const called = new Map([...players, ...gms].map((each) => [each.id, each]));
  const takesRolls = layout.instead || !(artifact.locked || artifact.hidden);
  const mayOpen = artifact.destroyed || status.headway === 1;
  const rolls = !!takesRolls && status.headway < 1;
  const choice = mystery && rolls && choiceLine(mystery, view.mayTake);
  const take = view.mayTake && takeButton(artifact.id, card.characterId);
  const play = takesRolls ? layout.buttons : [];
  const myTurn = takesRolls && hasCompany && !artifact.holder && layout.myTurn;
  const own = mystery
    ? puzzleButtons(artifact, mystery, { play, take, rolls, myTurn, hasCompany, offersGivingUp: !mystery.mayGuess })
    : [take, ...play, myTurn, partial?.button];

  return {
    embed: embed({
      heading: `${character.name} · ${artifact.name}`,
      title: story.title,
      tone: story.tone,
      body: joinLines(body, layout.trail),
      sections: [mystery ? puzzleSection(mystery, facts) : knownSoFar(facts)],
      image: layout.picture && `attachment://${layout.picture.name}`,
      thumbnail: artifact.image,
      footer: joinParts(
        ...(layout.footer ?? []),
        !mystery && status.minutes > 0 && `${duration(status.minutes)} spent`,
        artifact.destroyed
          ? 'Destroyed'
          : artifact.locked && !artifact.paused && (artifact.onHold ? 'On hold' : 'Locked by the GM'),
        heldBy(artifact),
        choice,
      ),
    }),
    file: layout.picture,
    rows: [
      ...(mystery ? experimentMenu(artifact, mystery) : []),
      ...cardButtons(artifact, own, { askId, card, mayOpen }),
      ...(layout.menu && takesRolls ? [layout.menu] : []),
    ],
    private: artifact.hidden,
    shows: card,
    ends: mystery?.stage === 'over' ? artifact.id : undefined,
    ...calling([...called.values()], text),
  };
}

export const whisperCard = ({ artifactName, listener, words = '' }: Narration): Message => ({
  embed: embed({ heading: joinParts(listener?.name, artifactName), title: WHISPER, tone: 'gm', body: quote(words) }),
  private: true,
});

export function narrationCard(narration: Narration): Message {
  const { artifactId, artifactName, listener, byTable, words, whisperId, nextAskId } = narration;
  const heading = joinParts(listener?.name, artifactName);
  const more = narrateButton(artifactId, nextAskId, 'Narrate the rest');
  if (whisperId && listener) {
    return {
      ...pinging([asUser(listener.userId)]),
      embed: embed({ heading, title: WHISPER, tone: 'gm', body: `For ${bold(listener.name)}’s eyes only.` }),
      rows: buttons(button('Read', controlId('read', { artifactId, noteId: whisperId }), 'main')),
    };
  }
  if (words === undefined) return notice('Marked as told. Nothing was posted.', buttons(more));
  return {
    embed: embed({ heading, title: narrationTitle(byTable), tone: 'gm', body: quote(words) }),
    rows: buttons(more),
  };
}
