import { ownMishap } from '../../model/artifact.ts';
import type { Extras, Secret, Shown } from '../../model/events.ts';
import { Refusal } from '../../refusal.ts';
import { type Dice, type DiceFormula, parseDice, rollDamage } from '../../rules/dice.ts';
import { DEFAULT_TL } from '../../rules/exp/adjustments.ts';
import type { Endpoint } from '../../rules/exp/chart.ts';
import { insightFor, isExpert } from '../../rules/exp/classes.ts';
import { canWork, defaultDurability, rollHarm } from '../../rules/exp/damage.ts';
import { findWeapons, weaponDamage, weaponNamesNear } from '../../rules/exp/weapons.ts';
import { type Actor, finish, type Played } from '../actor.ts';
import { characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { seededDice } from '../dice-tray.ts';
import { hostOf } from '../gm/rights.ts';
import { makeUsable } from '../mysteries/earnings.ts';
import { gaveItselfAway, hasClass, type PersonaOptions, settleForChart } from './persona.ts';
import { editionOf, rulesOf } from './system.ts';
import { membersOf, teamOf } from './team.ts';

export interface Aftermath {
  shown?: Extras & Pick<Shown<'aid-roll'>, 'damage' | 'wasRunning' | 'dud' | 'recognised' | 'lesson'>;
  secret?: Pick<Secret<'aid-roll'>, 'harm' | 'damageDice'>;
}

/** Her team learns it with her, each by her own class. */
export function identify({ scene, character }: Actor<'exp'>): Extras {
  for (const member of membersOf({ scene, character }))
    witness({ scene, character: member }, { otherId: character.id, inTeam: true });
  const { definition, condition } = scene.artifact;
  const insight = insightFor(character.sheet.personaClass, definition);
  scene.changeProgress(character.id, { insight });
  makeUsable(scene, character.id);
  if (condition.running) scene.changeCondition({ running: false });
  const topic = insight === 'everything' ? 'truth' : 'use';
  return scene.earn(character.id, topic);
}

function witness(actor: Actor<'exp'>, how: Extras & Shown<'aid-witness'> = {}): void {
  actor.scene.putOnCard(actor.character.id, {
    type: 'aid-witness',
    shown: { ...how, ...identify(actor) },
    secret: {},
  });
}

/** Takes the place of a roll for a persona who comes to a weapon after it has gone off. */
export function arriveLate(actor: Actor<'exp'>, options: PersonaOptions): Played | undefined {
  const { scene, character } = actor;
  const { artifact } = scene;
  if (!gaveItselfAway(artifact) || artifact.condition.solved || scene.progressOf(character.id).insight)
    return undefined;
  witness(settleForChart(actor, options));
  return finish(actor, 'identification');
}

function identifyByDischarge({ scene, character }: Actor<'exp'>): Extras {
  const told = identify({ scene, character });
  const { context, artifact } = scene;
  const near = context.store.progress.near(artifact.id);
  for (const id of new Set([...scene.othersThan(character.id), ...near])) {
    if (scene.progressOf(id).insight) continue;
    const other = characterById(context, id);
    // The others have yet to be asked for their class, which My turn does.
    if (hasClass(other.sheet)) witness({ scene, character: other }, near.includes(id) ? { otherId: character.id } : {});
  }
  return told;
}

/** An expert can tell what it is from what it does. */
function recognise(actor: Actor<'exp'>): Aftermath['shown'] {
  const { artifact } = actor.scene;
  const sees =
    rulesOf(artifact).activationIdentifies &&
    teamOf(actor).some(({ sheet }) => isExpert(sheet.personaClass, artifact.definition));
  return sees ? { ...identify(actor), recognised: true } : {};
}

function setOff(actor: Actor<'exp'>, dice: Dice): Aftermath {
  const { scene, character } = actor;
  const { definition, condition } = scene.artifact;
  scene.changeProgress(character.id, { activations: scene.progressOf(character.id).activations + 1 });
  if (!canWork(editionOf(scene.artifact), condition.performance)) return { shown: { dud: true } };

  const words = definition.activation;
  const formula = definition.weapon === undefined ? undefined : weaponDamage(definition.weapon);
  if (!formula) {
    scene.changeCondition({ running: true, timesStarted: condition.timesStarted + 1 });
    const told = words === undefined ? scene.addNote(character.id, 'activation') : { words };
    return { shown: { ...recognise(actor), ...told, wasRunning: condition.running || undefined } };
  }
  const { faces, damage } = rollDamage(formula, dice);
  scene.changeCondition({ discharged: true });
  const told = gaveItselfAway(scene.artifact) ? identifyByDischarge(actor) : recognise(actor);
  return { shown: { words, damage, ...told }, secret: { damageDice: faces } };
}

/** Players see the same thing whatever the extent, short of destruction; even a 100 goes quietly to the GM's inbox. */
function damage({ scene, character }: Actor<'exp'>, dice: Dice): Aftermath {
  const { definition, condition } = scene.artifact;
  const landings = scene.progressOf(character.id).landings + 1;
  scene.changeProgress(character.id, { landings });

  const edition = editionOf(scene.artifact);
  const lesson = rulesOf(scene.artifact).perLanding || undefined;
  const durability = definition.durability ?? defaultDurability(definition.tl ?? DEFAULT_TL);
  const harm = rollHarm(durability, landings, condition.performance, dice, edition);
  const shown = { lesson, words: ownMishap(scene.artifact, landings - 1) };
  if (!harm) return { shown };
  const destroyed = harm.performance === 0;
  scene.changeCondition({
    destroyed,
    performance: harm.performance,
    harms: { ...condition.harms, [harm.extent]: (condition.harms[harm.extent] ?? 0) + 1 },
    awaitsReferee:
      !destroyed &&
      hostOf(scene.context, scene.artifact) === 'gm' &&
      (condition.awaitsReferee || harm.extent === 'referees-choice'),
    running: condition.running && canWork(edition, harm.performance),
  });
  return { shown: destroyed ? { destroyed } : shown, secret: { harm } };
}

export const REACH: Record<Endpoint, (actor: Actor<'exp'>, dice: Dice) => Aftermath> = {
  identified: (actor) => ({ shown: identify(actor) }),
  activated: setOff,
  damaged: damage,
};

/** A stand-in may match two weapons, and both are rolled. */
export function rollWeapons(context: Context, name: string) {
  const weapons = findWeapons(name);
  if (weapons.length === 0) {
    const near = weaponNamesNear(name);
    const hint = near.length > 0 ? `Did you mean ${near.join(' or ')}?` : 'Pick one from the list as you type.';
    throw new Refusal(`No Type A weapon or stand-in is called ${name}. ${hint}`);
  }
  const dice = seededDice(context.chance.seed());
  return weapons.map((weapon) => ({ weapon, ...rollDamage(parseDice(weapon.damage) as DiceFormula, dice) }));
}
