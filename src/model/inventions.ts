import type { Dice } from '../rules/dice.ts';
import type { Circle } from '../rules/exp/chart.ts';
import type { PersonaClass } from '../rules/exp/classes.ts';
import { skillKey } from '../rules/gurps/skills.ts';
import { nameKey } from '../rules/names.ts';
import { type Definition, type Game, tidyDefinition } from './fields.ts';

/** What an invention looks like. It never hints at a purpose. */
export interface Casing {
  name: string;
  description: string;
  controls: string[];
  circles: Record<Circle, string>;
}

/** What an invention is for. It assumes no shape, size, material or part. */
export interface Purpose {
  /** Servers remember the purposes that they have met by this, so it never changes. */
  id: string;
  theme: string;
  /** Public, and the same for the whole theme. */
  impressions: string[];
  /** Both games may show `truth`, `use` and `activation`, so they carry no mechanics. */
  truth: string;
  use: string;
  activation: string;
  primary: string;
  effect: string;
  secondary: string[];
  serendipity: string;
  /** They are also the false theories of the theme's other purposes. */
  clues: string[];
  /** Best first. */
  skills: string[];
  class?: PersonaClass;
  weapon?: string;
}

/** A file of purposes that look alike at first sight. Its `skills` fit every one of them, after their own. */
export interface Theme extends Pick<Purpose, 'impressions' | 'skills'> {
  purposes: Omit<Purpose, 'theme' | 'impressions'>[];
}

export interface Inventions {
  casings: Casing[];
  purposes: Purpose[];
}

export interface Commission {
  game: Game;
  metPurposeIds: readonly string[];
  takenNameKeys: readonly string[];
  finderSkills: readonly string[];
}

export interface Invented {
  purposeId: string;
  name: string;
  definition: Definition;
  /** Public, as are the suggested skills. */
  impression: string;
  suggestedSkills: string[];
}

export const purposesOf = (theme: string, { impressions, skills, purposes }: Theme): Purpose[] =>
  purposes.map((purpose) => ({ ...purpose, theme, impressions, skills: [...new Set([...purpose.skills, ...skills])] }));

function pickOne<T>(options: readonly T[], dice: Dice): T {
  const picked = dice.pick(options);
  if (picked === undefined) throw new Error('The inventions offer nothing to choose from.');
  return picked;
}

function shuffled<T>(options: readonly T[], dice: Dice): T[] {
  const left = [...options];
  return options.flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}

/** Those that pass the test, or all of them when none does. */
function preferring<T>(options: readonly T[], isPreferred: (option: T) => boolean): readonly T[] {
  const preferred = options.filter(isPreferred);
  return preferred.length > 0 ? preferred : options;
}

/** The purposes' skills that the finder has. */
function skillsKnown(purposes: readonly Purpose[], finderSkills: readonly string[]): Set<string> {
  if (finderSkills.length === 0) return new Set();
  const known = new Set(finderSkills.map((skill) => skillKey(skill.replace(/\(.*/, ''))));
  return new Set(purposes.flatMap(({ skills }) => skills).filter((each) => known.has(skillKey(each))));
}

interface Parts {
  casing: Casing;
  purpose: Purpose;
  /** The purpose that the false theories point to. */
  decoy: Purpose;
  known: ReadonlySet<string>;
}

const SUGGESTED_SKILLS = 5;
/** A wrong skill among the suggestions wrecks about half of the devices that have one, so most have none. */
const ONE_WRONG_SUGGESTION_IN = 5;

/**
 * The purpose and its decoy are treated alike, so the list favours neither set of theories. Most of it fits both,
 * and a skill that fits only the decoy always comes with one that fits only the purpose.
 */
function suggestSkills({ purpose, decoy, known }: Parts, dice: Dice): string[] {
  const onlyFor = (one: Purpose, other: Purpose) => one.skills.filter((skill) => !other.skills.includes(skill));
  const rivals =
    dice.roll(ONE_WRONG_SUGGESTION_IN) === 1
      ? [pickOne(onlyFor(purpose, decoy), dice), pickOne(onlyFor(decoy, purpose), dice)]
      : [];
  const fitBoth = purpose.skills.filter((skill) => decoy.skills.includes(skill));
  const findersFirst = shuffled(fitBoth, dice).sort((a, b) => Number(known.has(b)) - Number(known.has(a)));
  return shuffled([...rivals, ...findersFirst].slice(0, SUGGESTED_SKILLS), dice);
}

/** Each comes to +2 or +3. With less it is destroyed too often, and with more it is solved before any theory. */
const GURPS_EASE = [
  { complexity: 2, labels: 'none', invention: 'average' },
  { complexity: 3, labels: 'none', invention: 'simple' },
  { complexity: 0, labels: 'labels', invention: 'complex' },
  { complexity: 1, labels: 'labels', invention: 'average' },
] as const satisfies Definition<'gurps'>[];

/** Each comes to +1 or +2. With less, a lone persona of middling INT wanders the chart for dozens of rolls. */
const EXP_EASE = [
  { tl: 7, labels: 'some' },
  { tl: 8, labels: 'good' },
  { tl: 9, labels: 'good' },
  { tl: 10, labels: 'good' },
  { tl: 12, labels: 'good' },
  { tl: 13, labels: 'good' },
] as const satisfies Definition<'exp'>[];

interface Recipe<G extends Game> {
  suitsFinder(purpose: Purpose, known: ReadonlySet<string>): boolean;
  define(parts: Parts, dice: Dice): Definition<G>;
  suggestSkills(parts: Parts, dice: Dice): string[];
}

const RECIPES: { [G in Game]: Recipe<G> } = {
  gurps: {
    suitsFinder: ({ skills }, known) => skills.some((skill) => known.has(skill)),
    define: ({ casing, purpose, decoy }, dice) => ({
      description: casing.description,
      controls: shuffled(casing.controls, dice),
      truth: purpose.truth,
      primary: purpose.primary,
      effect: purpose.effect,
      secondary: shuffled(purpose.secondary, dice),
      serendipity: purpose.serendipity,
      clues: [...purpose.clues],
      'false-theories': [...decoy.clues],
      'only-skills': [...purpose.skills],
      ...pickOne(GURPS_EASE, dice),
      tl: 5 + dice.roll(6),
      research: dice.roll(2) === 1,
      indestructible: false,
    }),
    suggestSkills,
  },
  exp: {
    suitsFinder: () => true,
    define: ({ casing, purpose }, dice) => ({
      description: casing.description,
      circles: { ...casing.circles },
      use: purpose.use,
      truth: purpose.truth,
      activation: purpose.activation,
      class: purpose.class,
      weapon: purpose.weapon,
      ...pickOne(EXP_EASE, dice),
      difficulty: pickOne(['normal', 'hard'] as const, dice),
      durability: pickOne(['normal', 'sturdy'] as const, dice),
    }),
    suggestSkills: () => [],
  },
};

/** Once every casing is in use, they come round again with a number. */
function pickCasing(casings: readonly Casing[], takenNameKeys: readonly string[], dice: Dice): Casing {
  const taken = new Set(takenNameKeys);
  for (let number = 1; ; number++) {
    const named = casings.map((casing) => (number > 1 ? { ...casing, name: `${casing.name} No. ${number}` } : casing));
    const free = named.filter(({ name }) => !taken.has(nameKey(name)));
    if (free.length > 0 || number > taken.size) return pickOne(free, dice);
  }
}

/** Puts a purpose that has not been met into a casing, and rolls the numbers. When all have been met, any will do. */
export function invent({ casings, purposes }: Inventions, commission: Commission, dice: Dice): Invented {
  const { game, metPurposeIds, takenNameKeys, finderSkills } = commission;
  const recipe = RECIPES[game];
  const known = skillsKnown(purposes, finderSkills);
  // The decoy is chosen as the purpose is, or players could rule it out as one already met or unsuited to the finder.
  const pickPurpose = (candidates: readonly Purpose[]) => {
    const unmet = preferring(candidates, ({ id }) => !metPurposeIds.includes(id));
    const suitable = preferring(unmet, (candidate) => recipe.suitsFinder(candidate, known));
    return pickOne(suitable, dice);
  };

  const casing = pickCasing(casings, takenNameKeys, dice);
  const purpose = pickPurpose(purposes);
  const decoy = pickPurpose(purposes.filter(({ id, theme }) => theme === purpose.theme && id !== purpose.id));
  const parts = { casing, purpose, decoy, known };
  return {
    purposeId: purpose.id,
    name: casing.name,
    definition: tidyDefinition(game, recipe.define(parts, dice)),
    impression: pickOne(purpose.impressions, dice),
    suggestedSkills: recipe.suggestSkills(parts, dice),
  };
}
