import type { Character } from '../../model/character.ts';
import { choice, integer, name } from '../../model/kinds.ts';
import { DISCORD_LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import { DISTANCES, type Distance } from '../../rules/gurps/modifiers.ts';
import { HIGHEST_LEVEL, matchSkills, type Skill } from '../../rules/gurps/skills.ts';
import { LOWEST_LEVEL } from '../../rules/gurps/success.ts';
import type { Actor } from '../actor.ts';
import { mergeSkills, sameSkill, updateSheet } from '../characters.ts';
import { FormNeeded, type Input, Question } from '../interruptions.ts';

export const skillLevel = integer(1, HIGHEST_LEVEL);

export const DISTANCE_NAMES: Record<Distance, string> = {
  hands: 'Hands on',
  psi: 'By psi or magic (−1)',
  tools: 'With tools or robot arms (−2)',
  stick: 'With a stick or a hammer (−4)',
};

export function checkLevel(level: number, what: string): void {
  if (level >= LOWEST_LEVEL) return;
  throw new Refusal(
    `${what} comes to ${level}, and a level below 3 allows no roll. Nothing was spent; try a better skill.`,
  );
}

/** The character's skill of that name, if they have one. Where it could be several, the user is asked which. */
export function knownSkill(character: Character, typed: string): Skill | undefined {
  const matches = matchSkills(character.sheet.skills, typed);
  if (matches.length < 2) return matches[0];
  const choices = matches.map(({ name, level }) => ({ label: `${name} ${level}`, values: { skill: name } }));
  throw new Question(`Which ${typed} does ${character.name} use?`, choices.slice(0, DISCORD_LIMITS.choices));
}

/** A given level is remembered; a missing one is asked for. */
export function settleSkill({ scene, character }: Actor<'gurps'>, typed: string, level: number | undefined): Skill {
  if (level === undefined) {
    const known = knownSkill(character, typed);
    if (known) return known;
    const hint = `${character.name}’s level in ${typed}. Curio remembers it.`;
    const input = { id: 'level', label: 'Skill level', hint, schema: skillLevel.schema, required: true };
    throw new FormNeeded({ title: typed, inputs: [input] });
  }
  const skill = { name: typed, level };
  const skills = mergeSkills(character.sheet.skills, [skill]);
  updateSheet(scene.context, character, { skills });
  return sameSkill(skills, typed) ?? skill;
}

export function askForApproach({ scene, character }: Actor<'gurps'>): never {
  const { skill: current, distance } = scene.progressOf(character.id);
  const listed = character.sheet.skills
    .filter((skill) => skill.name.length <= DISCORD_LIMITS.choiceLength)
    .toSorted((a, b) => Number(b.name === current) - Number(a.name === current) || b.level - a.level)
    .slice(0, DISCORD_LIMITS.choices)
    .sort((a, b) => a.name.localeCompare(b.name));
  const hasMenu = listed.length > 0;
  const menu: Input = {
    id: 'known-skill',
    label: 'Skill',
    schema: choice(listed.map((skill) => skill.name)).schema,
    labels: Object.fromEntries(listed.map((skill) => [skill.name, `${skill.name} ${skill.level}`])),
    value: current ?? undefined,
  };
  throw new FormNeeded({
    title: `${character.name}’s approach`,
    inputs: [
      ...(hasMenu ? [menu] : []),
      {
        id: 'skill',
        label: hasMenu ? 'Or type another skill' : 'Skill',
        hint: 'Your guess at what would work such a thing.',
        schema: name.schema,
        required: !hasMenu,
      },
      {
        id: 'level',
        label: 'Level',
        hint: 'Needed once for each skill.',
        schema: skillLevel.schema,
        required: !hasMenu,
      },
      { id: 'distance', label: 'Distance', schema: choice(DISTANCES).schema, labels: DISTANCE_NAMES, value: distance },
    ],
  });
}
