import type { Fact } from '../../model/events.ts';
import { judged } from '../../model/gurps.ts';
import { name } from '../../model/kinds.ts';
import { listModifiers, totalOf } from '../../rules/dice.ts';
import { type Grasp, learn } from '../../rules/gurps/knowledge.ts';
import { rowAt } from '../../rules/gurps/rows.ts';
import { rollAgainst } from '../../rules/gurps/success.ts';
import type { FindPlay } from '../finds/using.ts';
import { FormNeeded } from '../interruptions.ts';
import { knowledgeOf } from './attempt.ts';
import { dropRequest } from './rulings.ts';
import { checkLevel, identifySkill, lastWildcardMeaning, settleLevel } from './skill-use.ts';

const HALF_UNDERSTOOD = -4;

const asShown = (grasp: Grasp): Grasp => (grasp === 'none' ? grasp : 'penalty');

function askForSkill(title: string): never {
  const hint = 'The skill that it is worked with. Curio remembers it.';
  throw new FormNeeded({ title, inputs: [{ id: 'skill', label: 'Skill', hint, schema: name.schema, required: true }] });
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
    const skill = named ?? progress.workedWith ?? progress.skill ?? askForSkill(scene.artifact.name);
    const choice = { skill, level, standsFor: lastWildcardMeaning(progress, skill), picked: !named };
    const use = settleLevel(actor, identifySkill(scene.context, character, progress, choice));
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
    const lesser = functions.flatMap(({ kind, words }) => (kind === 'secondary' && words) || []);
    const unlisted = lesser.filter(
      (words) => secondary === 'none' || !scene.artifact.definition.secondary?.includes(words),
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
