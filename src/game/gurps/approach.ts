import { choice, name as nameKind, sentence } from '../../model/kinds.ts';
import { DISCORD_LIMITS } from '../../model/limits.ts';
import { properName } from '../../rules/gurps/catalogue.ts';
import { formulaOf, matchSkills } from '../../rules/gurps/levels.ts';
import { DISTANCES, type Distance } from '../../rules/gurps/modifiers.ts';
import { MOST_CANDIDATES } from '../../rules/gurps/shortcuts.ts';
import type { Actor } from '../actor.ts';
import { hostOf } from '../gm/rights.ts';
import { FormNeeded, type Input } from '../interruptions.ts';
import { currentUse, settledFor, usableDefaults } from './skill-use.ts';
import { type Trick, usableTricks } from './tricks.ts';

export const DISTANCE_NAMES: Record<Distance, string> = {
  hands: 'Hands on',
  psi: 'By psi or magic (−1)',
  tools: 'With tools or robot arms (−2)',
  stick: 'With a stick or a hammer (−4)',
};

const TRICK_NAMES: Record<Trick, string> = {
  luck: 'Luck: the best of three on this attempt',
  intuition: 'Intuition: get a hunch first',
  gadgeteer: 'Gadgeteer: analyse it with that skill',
  research: 'Search for a manual first',
};

type Offer = [name: string, label: string];

/** The skill in use and those that come to mind, then the character's own, best first. */
function offers({ scene, character }: Actor<'gurps'>): Offer[] {
  const { sheet } = character;
  const progress = scene.progressOf(character.id);
  const atLevel = ({ name, level }: { name: string; level: number }): Offer => {
    const here = settledFor(progress, name) && currentUse(character, progress, name);
    return [name, `${name} ${here?.level ?? level}`];
  };
  // An idea goes by the name that would be rolled, since a speciality may decide whether it fits.
  function asRolled(idea: string): Offer[] {
    const [own, here] = [matchSkills(sheet, idea), currentUse(character, progress, idea)];
    if (own.length > 0 || here?.basis === 'here') return (here?.basis ? [here] : own).map(atLevel);
    const defaults = usableDefaults(sheet, idea);
    if (defaults.length === 0) return [[idea, idea]];
    return defaults.map((each) => [each.name, `${each.name} ${each.level} (default, ${formulaOf(each.basis)})`]);
  }
  const suggested = scene.artifact.definition['suggested-skills']?.map(properName) ?? [];
  const ideas = [progress.skill ?? [], suggested].flat().flatMap(asRolled);
  const all = new Map([...ideas, ...sheet.skills.toSorted((a, b) => b.level - a.level).map(atLevel)]);
  return [...all].filter(([name]) => name.length <= DISCORD_LIMITS.choiceLength);
}

export function askForApproach(actor: Actor<'gurps'>): never {
  const { skill: current, distance } = actor.scene.progressOf(actor.character.id);
  const all = offers(actor);
  const tricks = usableTricks(actor);
  const listed = all.slice(0, DISCORD_LIMITS.choices);
  const unlisted = all.length > listed.length && `The list has no room for ${all.length - listed.length} of theirs.`;
  const menu: Input = {
    id: 'known-skill',
    label: 'Skill',
    hint: 'Your guess at what would work such a thing. The wrong skill backfires, however well you roll.',
    schema: choice(listed.map(([name]) => name)).schema,
    labels: Object.fromEntries(listed),
    value: current ?? undefined,
  };
  const box: Input = {
    id: 'skill',
    label: listed.length > 0 ? 'Or type another' : 'Skill',
    hint: `${unlisted || 'Any skill that might work such a thing.'} You can add its level, as in Traps 12.`,
    schema: nameKind.schema,
    required: listed.length + tricks.length === 0,
  };
  const hint = 'For not touching it. That lowers the result; whether it spares them harm is the table’s call.';
  const reach = { id: 'distance', label: 'Distance', hint, schema: choice(DISTANCES).schema, labels: DISTANCE_NAMES };
  const hasGm = hostOf(actor.scene.context, actor.scene.artifact) === 'gm';
  const doing = hasGm ? [{ id: 'doing', label: 'What do they do?', schema: sentence.schema }] : [];
  const trick: Input = {
    id: 'trick',
    label: 'Use a trick',
    hint: 'Luck comes back in time. Each of the others is one try at this artifact.',
    schema: choice(tricks).schema,
    labels: TRICK_NAMES,
  };
  throw new FormNeeded({
    title: `${actor.character.name}’s approach`,
    inputs: [
      ...(listed.length > 0 ? [menu] : []),
      box,
      ...(tricks.length > 0 ? [trick] : []),
      { ...reach, value: distance },
      ...doing,
    ],
  });
}

export function askForCandidates(actor: Actor<'gurps'>): never {
  const value = offers(actor)
    .slice(0, MOST_CANDIDATES)
    .map(([name]) => name)
    .join('\n');
  const input = { id: 'skills', label: 'Two to six skills to weigh', hint: 'One on each line.', required: true, value };
  throw new FormNeeded({ title: `${actor.character.name}’s hunch`, inputs: [{ ...input, schema: { type: 'array' } }] });
}
