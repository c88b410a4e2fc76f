import type { Gm } from '../game/context.ts';
import type { Narration } from '../game/gm/inbox.ts';
import type { EventView } from '../game/views/events.ts';
import type { ProgressView } from '../game/views/player.ts';
import type { EventType } from '../model/events.ts';
import { button, buttons, controlId } from './controls.ts';
import { embed } from './embed.ts';
import { EXP_STORIES } from './exp/stories.ts';
import { cardsOf } from './games.ts';
import { GURPS_STORIES } from './gurps/stories.ts';
import { type Message, mentionAll } from './message.ts';
import { knownSoFar, type Story } from './story.ts';
import { bold, duration, joinLines, joinParts, plain, quote } from './text.ts';

const STORIES: { [T in EventType]: (event: EventView<T>) => Story } = {
  ...GURPS_STORIES,
  ...EXP_STORIES,
  narration: () => ({ title: '🎭 The GM narrates', tone: 'gm' }),
  override: ({ shown }) => ({ title: '🎭 The GM steps in', tone: 'gm', text: plain(shown.change) }),
  'gm-note': ({ secret }) => ({ title: '🔒 Behind the screen', tone: 'gm', text: plain(secret?.change ?? '') }),
};

export const storyOf = <T extends EventType>(event: EventView<T>): Story => STORIES[event.type](event);

/** What happened, the GM's words for it, anything to add, and then the dice. */
export function storyText(event: EventView, story: Story, ...additions: (string | false | undefined)[]): string {
  const { words } = event.shown;
  const told = joinLines(story.text, words && quote(words), ...additions);
  return joinLines(told, '', ...(story.workings ?? []));
}

export const narrateButton = (artifactId: string, askId: string | undefined, label = 'Narrate') =>
  askId !== undefined && button(label, controlId('narrate', { artifactId, askId }), 'yes');

export const calling = (who: Gm[], text = ''): Pick<Message, 'content' | 'mentions'> => ({
  content: joinLines(text, mentionAll(who)),
  mentions: who,
});

const notStarted = (name: string): Story => ({
  title: '🔍 Ready to begin',
  tone: 'neutral',
  text: `${bold(name)} has not tried anything yet.`,
});

/** A character's card: the latest result, what they know, and the buttons for the next roll. */
export function progressCard(view: ProgressView, { text = '', pingPlayer = false } = {}): Message {
  const { artifact, card, character, status, askId } = view;
  const layout = cardsOf(artifact).layout(view);
  const gms = askId || layout.callsGm ? view.gms : [];
  const latest = layout.instead ? undefined : view.trail.at(-1);
  const story = latest ? storyOf(latest) : (layout.instead ?? notStarted(character.name));
  const narrates = latest && askId;
  const body = latest ? storyText(latest, story, layout.scenery, narrates && '*The GM will narrate.*') : story.text;
  const player: Gm[] = pingPlayer ? [{ kind: 'user', id: character.userId }] : [];

  return {
    ...calling([...player, ...gms.filter(({ id }) => id !== player[0]?.id)], text),
    embed: embed({
      heading: `${character.name} · ${artifact.name}`,
      title: story.title,
      tone: story.tone,
      body: joinLines(body, layout.trail),
      // On the flowchart nothing is known until the end, and the picture says where things stand.
      sections: view.facts.length > 0 || !layout.picture ? [knownSoFar(view.facts)] : [],
      picture: layout.picture?.name,
      footer: joinParts(
        ...(layout.standing ?? []),
        status.minutes > 0 && `${duration(status.minutes)} spent`,
        artifact.destroyed ? 'Destroyed' : artifact.locked && 'Locked by the GM',
      ),
    }),
    file: layout.picture,
    rows: [
      ...buttons(
        ...layout.buttons,
        narrateButton(artifact.id, narrates),
        button('GM view', controlId('gm-view', card)),
      ),
      ...(layout.menu ? [layout.menu] : []),
    ],
    private: artifact.hidden,
    shows: card,
  };
}

export const narrationCard = ({ artifactName, listener }: Narration, words: string): Message => ({
  embed: embed({
    heading: joinParts(listener, artifactName),
    title: '🎭 The GM narrates',
    tone: 'gm',
    body: quote(words),
  }),
});
