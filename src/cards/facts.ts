import type { Fact } from '../game/views/facts.ts';
import { plain } from './text.ts';

const LABELS: Record<Fact['kind'], string> = {
  truth: 'What it is',
  use: 'General use',
  primary: 'Main function',
  secondary: 'Other functions',
  mastered: 'Mastered',
  serendipity: 'Lucky use',
  'power-switch': 'Power switch',
  control: 'Hidden control',
  theory: 'Theory',
  narration: 'From the GM',
};

export function factLine({ kind, words, atPenalty }: Fact): string {
  const label = `**${LABELS[kind]}${atPenalty ? ' (at −4)' : ''}:**`;
  if (words !== undefined) return `${label} ${plain(words)}`;
  if (kind === 'power-switch') return `${label} found`;
  return `${label} ${kind === 'primary' || kind === 'secondary' ? 'usable' : 'worked out'}`;
}

export const knownSoFar = (facts: Fact[]) => ({
  name: 'Known so far',
  lines: facts.length > 0 ? [...new Set(facts.map(factLine))] : ['Nothing yet.'],
});
