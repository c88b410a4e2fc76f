import SKILLS from './catalogue.json' with { type: 'json' };
import { baseKey, identityOf, partsOf, skillKey, withParts, wordsKey } from './skills.ts';

/** What `catalogue.json` says of each skill of the Basic Set. */
interface Facts {
  /** An idea for a player with no sheet. These are the same for every artifact, so they hint at nothing. */
  common?: boolean;
  needsSpeciality?: boolean;
  /** The usual ones, for the skills that work machines. They have to fit in one question's menu. */
  specialities?: string[];
  /** As in `IQ-5` or `Machinist-3 TL5-12`. A skill with no speciality means each of them, and `(=)` the same one. */
  defaults?: string[];
  specialityDefaults?: Record<string, string[]>;
}

type Entry = Facts & { name: string; usualKeys: string[] };

let entries: Map<string, Entry> | undefined;

/** By key. It is built on first use, so that it costs nothing at start-up. */
export function catalogue(): ReadonlyMap<string, Entry> {
  entries ??= new Map(
    Object.entries<Facts>(SKILLS).map(([name, facts]) => [
      baseKey(name),
      { name, usualKeys: facts.specialities?.map(wordsKey) ?? [], ...facts },
    ]),
  );
  return entries;
}

export const entryFor = (skill: string): Entry | undefined => catalogue().get(baseKey(skill));

export const isCatalogued = (skill: string): boolean => entryFor(skill) !== undefined;

export const usualSpecialities = (skill: string): string[] => entryFor(skill)?.specialities ?? [];

/** As in `Guns (any pistol)`, which describes specialities and names none. */
export const isVague = (skill: string): boolean => /^(any|all)\s+(?!terrain)\p{L}/iu.test(partsOf(skill).speciality);

/** In the catalogue, speciality and all. `Driving (Car)` is not, and may be another name for one that is. */
export function isKnown(skill: string): boolean {
  const usual = entryFor(skill)?.usualKeys ?? [];
  const isUsual = (key: string) => (usual.length > 0 ? usual.includes(key) : !isVague(skill));
  return isCatalogued(skill) && identityOf(skill).specialities.every(isUsual);
}

/** `Guns Rifle` as `Guns (Rifle)`, though not `Search and Rescue` as a kind of Search. */
export function withBrackets(typed: string): string | undefined {
  const { base, speciality } = partsOf(typed);
  const words = speciality ? [] : base.split(/[\s:,]+(?:[—–-]\s+)?/);
  for (let length = words.length - 1; length > 0; length--) {
    const entry = entryFor(words.slice(0, length).join(''));
    if (entry && !/^(and|or|&)$/i.test(words[length] ?? ''))
      return withParts(typed, { base: entry.name, speciality: words.slice(length).join(' ') });
  }
  return undefined;
}

/** In the catalogue's spelling, as far as it is there: `guns smg` is `Guns (Submachine Gun)`. Nothing is guessed. */
export function properName(typed: string): string {
  const entry = entryFor(typed);
  const name = entry ? withParts(typed, { base: entry.name }) : (withBrackets(typed) ?? typed);
  const usual = usualSpecialities(name).map((speciality) => withParts(name, { speciality }));
  return usual.find((each) => skillKey(each) === skillKey(name)) ?? (entry ? name : typed);
}
