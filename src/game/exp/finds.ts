import { anyGiven } from '../../model/patch.ts';
import { Refusal } from '../../refusal.ts';
import { rollDamage } from '../../rules/dice.ts';
import { insightFor } from '../../rules/exp/classes.ts';
import { canWork } from '../../rules/exp/damage.ts';
import { weaponDamage } from '../../rules/exp/weapons.ts';
import type { FindPlay } from '../finds/using.ts';
import { insightOf } from './persona.ts';
import { editionOf } from './system.ts';

export const expFinds: FindPlay<'exp'> = {
  functions: (facts) =>
    ['statistics', 'truth', 'use'].flatMap((kind) => facts.filter((each) => each.kind === kind)).slice(0, 1),

  use({ scene, character }, _, { skill, level, modifier }) {
    const { name, definition, condition } = scene.artifact;
    const { performance } = condition;
    if (anyGiven({ skill, level, modifier }))
      throw new Refusal(`${name} is played under EXP, so using it takes no skill, level or modifier.`);
    if (!canWork(editionOf(scene.artifact), performance)) throw new Refusal(`${name} is too damaged to work.`);
    const formula = definition.weapon && weaponDamage(definition.weapon);
    if (!formula) return { performance };
    const { dice, entered } = scene.diceFor(character.id);
    const rolled = rollDamage(formula, dice).damage;
    return { performance, weapon: { rolled, damage: Math.round((rolled * performance) / 100) }, entered };
  },

  /** She learns all that the giver knows, and whatever her own class adds to it. */
  showHow(scene, giverId, { id, sheet }) {
    const { artifact } = scene;
    const known = insightOf(artifact, scene.progressOf(giverId));
    if (!known || scene.progressOf(id).insight === 'everything') return;
    scene.changeProgress(id, {
      insight: known === 'use' ? insightFor(sheet.personaClass, artifact.definition) : known,
    });
  },

  passesOn: ['truth', 'use'],

  clearAround() {},
};
