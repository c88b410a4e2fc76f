import type { EventView } from '../game/views/events.ts';
import type { Entered, EventType, Fact } from '../model/events.ts';
import { voiceOf } from '../model/inventions/built.ts';
import type { Mishap } from '../model/inventions/setting.ts';
import type { Tone } from './embed.ts';
import { bold, type MaybeText, plain, prose } from './text.ts';

/** One event, told the same way on a card, in GM view and in a history file. */
export interface Story {
  title: string;
  tone: Tone;
  text?: string;
  /** The dice and modifiers behind it. */
  workings?: MaybeText[];
  /** What a GM who takes it back should know. */
  ifUndone?: MaybeText;
}

export type Stories<Types extends EventType> = { [T in Types]: (event: EventView<T>) => Story };

export const who = (name: string | null): string => (name === null ? 'Someone' : bold(name));

/** A line for a mishap that nobody has written. */
export function stockLine(
  { stockLine: pick, shown, setting }: EventView,
  kind: Mishap,
  victim: string,
): string | undefined {
  if (pick === undefined || shown.words !== undefined) return undefined;
  const lines = voiceOf(setting).mishaps[kind];
  return lines[pick % lines.length]?.replace(/(^|[.!?] )\{who\}|\{who\}/, (_, opening) =>
    opening === undefined ? victim.replace(/^A /, 'a ') : opening + victim,
  );
}

export const doingLine = (doing: MaybeText): MaybeText => doing && `🖐️ *${plain(doing)}*`;

export const enteredMark = ({ entered }: Entered): string => (entered ? ' *(entered by the GM)*' : '');

export const LABELS: Record<Fact['kind'], string> = {
  truth: 'What it is',
  use: 'General use',
  statistics: 'In play',
  primary: 'Main function',
  secondary: 'Other function',
  serendipity: 'Lucky use',
  'power-switch': 'Power switch',
  control: 'Hidden control',
  theory: 'Theory',
  narration: 'Told',
  whisper: 'For your eyes only',
  'earlier-hints': 'Earlier hints',
};

function factLine({ kind, words, atPenalty }: Fact): string {
  if (words !== undefined) return `**${LABELS[kind]}${atPenalty ? ' (at −4)' : ''}:** ${prose(words)}`;
  if (kind === 'earlier-hints') return `**${LABELS[kind]}:** in the history`;
  const usable = `usable ${atPenalty ? 'at −4' : 'with no penalty'}`;
  if (kind === 'secondary') return `**Other functions:** ${usable}`;
  return `**${LABELS[kind]}:** ${kind === 'primary' ? usable : kind === 'power-switch' ? 'found' : 'worked out'}`;
}

export const knownSoFar = (facts: Fact[]) => ({
  name: 'Known so far',
  lines: [...new Set(facts.map(factLine))],
});
