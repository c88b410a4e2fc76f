import type { EventView } from '../game/views/events.ts';
import type { Tone } from './embed.ts';
import { bold } from './text.ts';

/** One event, told the same way on a card, in GM view and in a history file. */
export interface Story {
  title: string;
  tone: Tone;
  text?: string;
  /** The dice and modifiers behind it. */
  workings?: (string | false | null | undefined)[];
}

export const who = (name: string | null): string => (name === null ? 'Someone' : bold(name));

export const enteredMark = ({ shown }: EventView): string => (shown.entered ? ' *(entered by the GM)*' : '');
