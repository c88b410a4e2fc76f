import type { Extras, Secret, Shown } from '../../model/events.ts';
import { type Dice, rollDamage } from '../../rules/dice.ts';
import { DEFAULT_TL } from '../../rules/exp/adjustments.ts';
import type { Endpoint } from '../../rules/exp/chart.ts';
import { insightFor } from '../../rules/exp/classes.ts';
import { defaultDurability, rollHarm } from '../../rules/exp/damage.ts';
import { weaponDamage } from '../../rules/exp/weapons.ts';
import { characterOnCard, type Seat } from '../seat.ts';

interface Aftermath {
  shown?: Extras & Pick<Shown<'aid-roll'>, 'damage'>;
  secret?: Pick<Secret<'aid-roll'>, 'harm' | 'damageDice'>;
}

export function identify({ scene, character }: Seat<'exp'>): Extras {
  const { definition, condition } = scene.artifact;
  const insight = insightFor(character.sheet.personaClass, definition);
  scene.update(character.id, { insight });
  if (condition.running) scene.alter({ running: false });
  const topic = insight === 'everything' ? 'truth' : 'use';
  return definition[topic] === undefined ? scene.tell(character.id, topic) : {};
}

function identifyByDischarge({ scene, character }: Seat<'exp'>): Extras {
  const told = identify({ scene, character });
  for (const characterId of scene.othersThan(character.id)) {
    if (scene.progressOf(characterId).insight) continue;
    const witness = characterOnCard(scene.turn, { characterId });
    const shown = { otherId: character.id, ...identify({ scene, character: witness }) };
    scene.report(characterId, { type: 'aid-witness', shown, secret: {} });
  }
  return told;
}

function activate(seat: Seat<'exp'>, dice: Dice): Aftermath {
  const { scene, character } = seat;
  const { definition, condition } = scene.artifact;
  scene.update(character.id, { activations: scene.progressOf(character.id).activations + 1 });

  const words = definition.activation;
  const formula = definition.weapon === undefined ? undefined : weaponDamage(definition.weapon);
  if (!formula) {
    scene.alter({ running: true, timesStarted: condition.timesStarted + 1 });
    return { shown: words === undefined ? scene.tell(character.id, 'activation') : { words } };
  }
  const { faces, damage } = rollDamage(formula, dice);
  const told = definition['discharge-identifies'] === false ? {} : identifyByDischarge(seat);
  return { shown: { words, damage, ...told }, secret: { damageDice: faces } };
}

/** Players see the same thing whatever the extent, short of destruction; even a 100 goes quietly to the GM's inbox. */
function damage({ scene, character }: Seat<'exp'>, dice: Dice): Aftermath {
  const { definition, condition } = scene.artifact;
  const landings = scene.progressOf(character.id).landings + 1;
  scene.update(character.id, { landings });

  const durability = definition.durability ?? defaultDurability(definition.tl ?? DEFAULT_TL);
  const harm = rollHarm(durability, landings, condition.performance, dice);
  if (!harm) return {};
  const destroyed = harm.extent === 'destroyed';
  scene.alter({
    destroyed,
    performance: harm.performance,
    harms: { ...condition.harms, [harm.extent]: (condition.harms[harm.extent] ?? 0) + 1 },
    awaitsReferee: !destroyed && (condition.awaitsReferee || harm.extent === 'referees-choice'),
    running: condition.running && !destroyed,
  });
  return { shown: destroyed ? { destroyed } : {}, secret: { harm } };
}

export const REACH: Record<Endpoint, (seat: Seat<'exp'>, dice: Dice) => Aftermath> = {
  identified: (seat) => ({ shown: identify(seat) }),
  activated: activate,
  damaged: damage,
};
