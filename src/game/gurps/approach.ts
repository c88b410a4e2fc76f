import { choice, name as nameKind } from '../../model/kinds.ts';
import { DISCORD_LIMITS } from '../../model/limits.ts';
import { DISTANCES, type Distance } from '../../rules/gurps/modifiers.ts';
import { matchSkills } from '../../rules/gurps/skills.ts';
import type { Actor } from '../actor.ts';
import { FormNeeded, type Input } from '../interruptions.ts';
import { currentUse, settledFor, skillLevel } from './skill-use.ts';

export const DISTANCE_NAMES: Record<Distance, string> = {
  hands: 'Hands on',
  psi: 'By psi or magic (−1)',
  tools: 'With tools or robot arms (−2)',
  stick: 'With a stick or a hammer (−4)',
};

function skillMenu(id: string, label: string, skills: { name: string; level?: number }[], value?: string): Input[] {
  const listed = skills.toSorted((a, b) => a.name.localeCompare(b.name));
  const labels = Object.fromEntries(listed.map((skill) => [skill.name, `${skill.name} ${skill.level ?? ''}`.trim()]));
  return listed.length > 0 ? [{ id, label, schema: choice(listed.map(({ name }) => name)).schema, labels, value }] : [];
}

export function askForApproach({ scene, character }: Actor<'gurps'>): never {
  const progress = scene.progressOf(character.id);
  const { skill: current, distance } = progress;
  const { choices, choiceLength } = DISCORD_LIMITS;
  const best = character.sheet.skills
    .filter((skill) => skill.name.length <= choiceLength)
    .map((skill) => (settledFor(progress, skill.name) && currentUse(character, progress, skill.name)) ?? skill)
    .sort((a, b) => Number(b.name === current) - Number(a.name === current) || b.level - a.level);
  const suggested = scene.artifact.definition['suggested-skills'] ?? [];
  const own = (label: string) => skillMenu('known-skill', label, best.slice(0, choices), current ?? undefined);
  // An idea goes by the name that would be rolled, since a speciality on the sheet may decide whether it fits.
  const asOnSheet = (idea: string) => {
    const names = matchSkills(character.sheet.skills, idea).map(({ name }) => name);
    return names.length > 0 ? names : idea;
  };
  const ideas = [...new Set(suggested.flatMap(asOnSheet))]
    .filter((name) => name.length <= choiceLength)
    .slice(0, choices)
    .map((name) => ({ name, level: currentUse(character, progress, name)?.level }));
  // A form has room for two menus.
  const menus =
    ideas.length > 0
      ? [...skillMenu('other-skill', 'A skill that comes to mind', ideas), ...own('Or one of their own')]
      : [
          ...own('Skill'),
          ...skillMenu('other-skill', 'Or one of their lower skills', best.slice(choices, 2 * choices)),
        ];
  const unlisted = best.length - (ideas.length > 0 ? 1 : 2) * choices;
  throw new FormNeeded({
    title: `${character.name}’s approach`,
    inputs: [
      ...menus,
      {
        id: 'skill',
        label: menus.length > 0 ? 'Or type another skill' : 'Skill',
        hint:
          unlisted > 0
            ? `Any skill, including the ${unlisted} on the sheet that the menus have no room for.`
            : 'Your guess at what would work such a thing. The wrong skill backfires, however well you roll.',
        schema: nameKind.schema,
        required: menus.length === 0 && current === null,
      },
      {
        id: 'level',
        label: 'Level',
        hint: 'Needed once for each skill; 12 is a professional’s. Leave it empty to be offered the default.',
        schema: skillLevel.schema,
      },
      { id: 'distance', label: 'Distance', schema: choice(DISTANCES).schema, labels: DISTANCE_NAMES, value: distance },
    ],
  });
}
