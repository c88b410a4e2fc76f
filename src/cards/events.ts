import type { EventView } from '../game/views/events.ts';
import type { EventType } from '../model/events.ts';
import {
  stepAsideStory,
  stepStory,
  switchOffStory,
  takeOverStory,
  theatricalStory,
  witnessStory,
} from './exp/stories.ts';
import { attemptStory, gadgeteerStory, intuitionStory, researchStory } from './gurps/stories.ts';
import type { Story } from './story.ts';
import { joinLines, plain, quote } from './text.ts';

const STORIES: { [T in EventType]: (event: EventView<T>) => Story } = {
  'enigma-attempt': attemptStory,
  'enigma-intuition': intuitionStory,
  'enigma-research': researchStory,
  'enigma-gadgeteer': gadgeteerStory,
  'aid-roll': stepStory,
  'aid-theatrical': theatricalStory,
  'aid-switch-off': switchOffStory,
  'aid-take-over': takeOverStory,
  'aid-step-aside': stepAsideStory,
  'aid-witness': witnessStory,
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
