import type { Character } from '../../model/character.ts';
import { name as nameKind } from '../../model/kinds.ts';
import { DISCORD_LIMITS } from '../../model/limits.ts';
import { isCatalogued, usualSpecialities } from '../../rules/gurps/catalogue.ts';
import { isWildcard, matchSkills, nameFrom, partsOf, type Skill, skillKey } from '../../rules/gurps/skills.ts';
import { isKnown, likelyAmong, likelySkills, properName } from '../../rules/gurps/spelling.ts';
import type { Context } from '../context.ts';
import { agreeingTo, type Form, FormNeeded, hasAgreed, Question } from '../interruptions.ts';

// What a typed skill means. Nothing here sees an artifact, so no question can tell whether a skill fits.

const MOST_GUESSES = 3;

export interface Asking {
  /** The answer that puts this name in the typed one's place. */
  answer(name: string): Record<string, unknown>;
  /** Names from outside the catalogue that the typed one may be a slip for. */
  nearby?: string[];
  /** Where to name a catalogue skill. With it, any unknown name or speciality is asked about, and not only a near miss. */
  form?: Form;
}

/** The name in its proper spelling. One that Curio does not know stands once the user says that they mean it. */
export function settleName(context: Context, typed: string, { answer, nearby = [], form }: Asking): string {
  const [keep, rename] = [`keep ${skillKey(typed)}`, `rename ${skillKey(typed)}`];
  if ((form ? isKnown : isCatalogued)(typed) || hasAgreed(context, keep)) return properName(typed);
  if (form && hasAgreed(context, rename)) throw new FormNeeded(form);

  const keepIt = { label: `Keep ${typed}`, consent: agreeingTo(context, keep) };
  const specialities = usualSpecialities(typed).map((speciality) => ({
    label: speciality,
    values: answer(nameFrom({ ...partsOf(properName(typed)), speciality })),
  }));
  if (specialities.length > 0) {
    const prompt = `Curio does not know the speciality in ${typed}. Does it stand for one of these? If you keep it, that speciality counts as none of them.`;
    throw new Question(prompt, [...specialities, keepIt]);
  }

  const guesses = [...new Set([...likelyAmong(nearby, typed), ...likelySkills(typed)])].slice(0, MOST_GUESSES);
  if (guesses.length === 0 && !form) return typed;
  const question = guesses.length > 0 ? `Did you mean ${guesses.join(' or ')}?` : 'Which skill does it stand for?';
  const risk = form ? ' If you keep it, it counts as the wrong skill unless that very name is allowed.' : '';
  throw new Question(`${typed} is not among the skills that Curio knows. ${question}${risk}`, [
    ...guesses.map((guess) => ({ label: `Yes, ${guess}`, values: answer(guess) })),
    ...(form ? [{ label: 'Name the skill', values: answer(typed), consent: agreeingTo(context, rename) }] : []),
    keepIt,
  ]);
}

export const standsForForm = (option: string, name: string, value?: string): Form => ({
  title: `What does ${name} stand for?`,
  inputs: [
    {
      id: option,
      label: 'The skill that it stands for',
      hint: 'One skill of the Basic Set, such as Physics or Guns (Pistol).',
      schema: nameKind.schema,
      required: true,
      value,
    },
  ],
});

/** The character's skill of that name, if they have one. Where it could be several, the user is asked which. */
export function knownSkill({ name, sheet }: Character, typed: string): Skill | undefined {
  const matches = matchSkills(sheet.skills, typed);
  if (matches.length < 2) return matches[0];
  const choices = matches.map((skill) => ({ label: `${skill.name} ${skill.level}`, values: { skill: skill.name } }));
  throw new Question(`Which ${typed} does ${name} use?`, choices.slice(0, DISCORD_LIMITS.choices));
}

/** The different skills that a hunch weighs. `strict` asks about every name from outside the catalogue that has no meaning yet. */
export function settleCandidates(
  context: Context,
  { sheet }: Character,
  typed: string[],
  strict: boolean,
  meaningOf: (name: string) => string | undefined,
): string[] {
  const input = {
    id: 'skills',
    label: 'The skills, by their Basic Set names',
    schema: { type: 'array' },
    required: true,
    value: typed.join('\n'),
  } as const;
  const named = typed.map((each, at) => {
    const [own, another] = matchSkills(sheet.skills, each);
    const name = own && !another ? own.name : each;
    const insists = strict || isWildcard(name);
    if ((own && !insists) || meaningOf(name)) return name;
    return settleName(context, name, {
      answer: (meant) => ({ skills: typed.with(at, meant) }),
      nearby: own ? [] : sheet.skills.map((skill) => skill.name),
      form: insists ? { title: `What does ${name} stand for?`, inputs: [input] } : undefined,
    });
  });
  return [...new Map(named.map((skill) => [skillKey(meaningOf(skill) ?? skill), skill])).values()];
}
