export const CLASSES = [
  'biologist',
  'knite',
  'mechanic',
  'mercenary',
  'nomad',
  'nothing',
  'spie',
  'veterinarian',
  'other',
] as const;
export type PersonaClass = (typeof CLASSES)[number];

/** How much identifying an artifact teaches: only its general use, or everything. */
export type Insight = 'use' | 'everything';

export const chartDie = (personaClass: PersonaClass): number => (personaClass === 'mechanic' ? 10 : 8);

export function insightFor(personaClass: PersonaClass, artifact: { class?: PersonaClass; weapon?: string }): Insight {
  const belongsTo = artifact.class ?? (artifact.weapon === undefined ? undefined : 'mercenary');
  return belongsTo === undefined || belongsTo === personaClass || personaClass === 'mechanic' ? 'everything' : 'use';
}
