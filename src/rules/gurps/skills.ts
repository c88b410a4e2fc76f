import { nameKey } from '../names.ts';

export interface Skill {
  name: string;
  level: number;
}

export const HIGHEST_LEVEL = 99;

/** Two spellings of one skill share a key, whatever tech level they name. */
export const skillKey = (name: string): string => nameKey(name).replace(/\/tl[\d+^-]*/, '');

/** `Guns` covers `Guns/TL8 (Pistol)`; `Guns (Rifle)` does not. */
export function covers(listed: string, skill: string): boolean {
  const [listedKey, key] = [skillKey(listed), skillKey(skill)];
  return key === listedKey || key.startsWith(`${listedKey}(`);
}

/** The skills that a typed name may mean, taken from the closest kind of match that has any. */
export function matchSkills(skills: readonly Skill[], typed: string): Skill[] {
  const closestFirst = [
    (name: string) => nameKey(name) === nameKey(typed),
    (name: string) => skillKey(name) === skillKey(typed),
    (name: string) => covers(typed, name),
  ];
  for (const matches of closestFirst) {
    const found = skills.filter(({ name }) => matches(name));
    if (found.length > 0) return found;
  }
  return skills.filter(({ name }) => covers(name, typed)).map(({ level }) => ({ name: typed, level }));
}

/** Splits at commas, semicolons and line ends, but not inside brackets: `Guns (Pistol, Rifle), Stealth`. */
export const splitList = (text: string): string[] =>
  (text.match(/(?:\([^()\n]*\)|[^,;，、；\n])+/g) ?? []).map((entry) => entry.trim()).filter(Boolean);

/** Reads `Guns 12`, `First Aid-11` or `Stealth: 13`. */
export function parseSkill(entry: string): Skill | undefined {
  // `Guns/TL8`, `Guns/TL5+1`, `Guns DX+2` and `Guns 12.5` end in a number that is no level.
  const level = /(?<![\d+]|\d\.|\/tl)\d{1,2}$/i.exec(entry);
  if (!level) return undefined;
  // The lookbehind tries each run of separators once, which keeps a long run quick.
  const name = entry.slice(0, level.index).replace(/(?<![\s:=—–−-])[\s:=—–−-]+$/, '');
  return name === '' ? undefined : { name, level: Number(level[0]) };
}
