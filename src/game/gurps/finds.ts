import type { Fact } from '../../model/events.ts';
import { judged } from '../../model/gurps.ts';
import { name } from '../../model/kinds.ts';
import { listModifiers, totalOf } from '../../rules/dice.ts';
import { type Grasp, learn } from '../../rules/gurps/knowledge.ts';
import { rowAt } from '../../rules/gurps/rows.ts';
import { rollAgainst } from '../../rules/gurps/success.ts';
import type { FindPlay } from '../finds/using.ts';
import { FormNeeded, Question } from '../interruptions.ts';
import { knowledgeOf } from './attempt.ts';
import { type Device, skillFits } from './fit.ts';
import { dropRequest } from './rulings.ts';
import { checkLevel, identifySkill, lastWildcardMeaning, settleLevel } from './skill-use.ts';

const HALF_UNDERSTOOD = -4;

const asShown = (grasp: Grasp): Grasp => (grasp === 'none' ? grasp : 'penalty');

/** A mystery's list of skills is on its closing card. A prepared artifact's is a secret, so there the GM judges. */
const openList = (artifact: Device) =>
  artifact.kind === 'sealed' && artifact.condition.opened ? artifact.definition['only-skills'] : undefined;

function askForSkill(artifact: Device): never {
  const fitting = openList(artifact)?.filter((skill) => skillFits(artifact, skill));
  // A level that came with another skill is not this one's.
  const choices = fitting?.map((skill) => ({ label: skill, values: { skill, level: '' } }));
  if (choices) throw new Question(`Which skill is used? These are the ones that work ${artifact.name}.`, choices);
  const hint = 'The skill that it is worked with. Curio remembers it.';
  const inputs = [{ id: 'skill', label: 'Skill', hint, schema: name.schema, required: true }];
  throw new FormNeeded({ title: artifact.name, inputs });
}

export const gurpsFinds: FindPlay<'gurps'> = {
  functions(facts, { usedRows }) {
    const known = ['primary', 'secondary', 'serendipity'].flatMap((kind) => facts.filter((each) => each.kind === kind));
    // A function that nobody has put into words yet works all the same.
    const unnamed: Fact[] = usedRows.some((row) => rowAt(row).finds === 'secondary') ? [{ kind: 'secondary' }] : [];
    const all = known.some(({ kind }) => kind === 'secondary') ? known : [...known, ...unnamed];
    return [...new Map(all.map((each) => [each.words ?? each.kind, each])).values()];
  },

  use(actor, { atPenalty }, { skill: named, level, modifier = 0 }) {
    const { scene, character } = actor;
    const progress = scene.progressOf(character.id);
    const skill = named ?? progress.workedWith ?? progress.skill ?? askForSkill(scene.artifact);
    const choice = { skill, level, standsFor: lastWildcardMeaning(progress, skill), picked: !named };
    const meant = identifySkill(scene.context, character, progress, choice);
    if (openList(scene.artifact) && !skillFits(scene.artifact, meant.standsFor ?? meant.skill, meant.skill))
      askForSkill(scene.artifact);
    const use = settleLevel(actor, meant);
    const modifiers = listModifiers({ 'half-understood': atPenalty ? HALF_UNDERSTOOD : 0, modifier });
    const effective = use.level + totalOf(modifiers);
    checkLevel(effective, use.name);
    scene.changeProgress(character.id, { workedWith: use.name });
    const { dice, entered } = scene.diceFor(character.id);
    return { skill: { ...judged(use), level: use.level, modifiers, roll: rollAgainst(effective, dice) }, entered };
  },

  showHow(scene, giverId, { id }, functions) {
    const [giver, receiver] = [scene.progressOf(giverId), scene.progressOf(id)];
    const { powerSwitch, primary, secondary } = knowledgeOf(scene.artifact, giver);
    const lesser = functions.filter(({ kind }) => kind === 'secondary').map(({ words }) => words ?? null);
    const unlisted = lesser.filter(
      (words) => secondary === 'none' || (words && !scene.artifact.definition.secondary?.includes(words)),
    );
    scene.changeProgress(id, {
      knowledge: learn(receiver.knowledge, { powerSwitch, primary: asShown(primary), secondary: asShown(secondary) }),
      shownHow: [...new Set([...receiver.shownHow, ...unlisted])],
      workedWith: receiver.workedWith ?? giver.workedWith ?? giver.skill,
    });
  },

  passesOn: ['primary'],

  clearAround(scene, holderId) {
    for (const id of scene.othersThan(holderId)) if (scene.progressOf(id).request) dropRequest(scene, id);
  },
};
