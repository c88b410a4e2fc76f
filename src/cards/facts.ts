import type { Fact } from '../game/views/facts.ts';
import { plain } from './text.ts';

const LABELS: Record<Fact['kind'], string> = {
  truth: 'What it is',
  use: 'General use',
  primary: 'Main function',
  secondary: 'Other function',
  serendipity: 'Lucky use',
  'power-switch': 'Power switch',
  control: 'Hidden control',
  theory: 'Theory',
  narration: 'From the GM',
};

function factLine({ kind, words, atPenalty }: Fact): string {
  if (words !== undefined) return `**${LABELS[kind]}${atPenalty ? ' (at −4)' : ''}:** ${plain(words)}`;
  const usable = `usable ${atPenalty ? 'at −4' : 'with no penalty'}`;
  if (kind === 'secondary') return `**Other functions:** ${usable}`;
  return `**${LABELS[kind]}:** ${kind === 'primary' ? usable : kind === 'power-switch' ? 'found' : 'for the GM to tell'}`;
}

export const knownSoFar = (facts: Fact[]) => ({
  name: 'Known so far',
  lines: facts.length > 0 ? [...new Set(facts.map(factLine))] : ['Nothing yet.'],
});
