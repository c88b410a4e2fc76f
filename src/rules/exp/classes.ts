import { EDITION_RULES, type Edition } from './editions.ts';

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

export const chartDie = (personaClass: PersonaClass, edition: Edition): number =>
  EDITION_RULES[edition].chartDie[personaClass === 'mechanic' ? 'mechanic' : 'usual'];

interface Belonging {
  class?: PersonaClass;
  weapon?: string;
}

const classOf = (artifact: Belonging) => artifact.class ?? (artifact.weapon === undefined ? undefined : 'mercenary');

export const isExpert = (personaClass: PersonaClass, artifact: Belonging): boolean =>
  personaClass === 'mechanic' || personaClass === classOf(artifact);

export const insightFor = (personaClass: PersonaClass, artifact: Belonging): Insight =>
  classOf(artifact) === undefined || isExpert(personaClass, artifact) ? 'everything' : 'use';
