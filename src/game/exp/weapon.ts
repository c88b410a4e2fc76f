import { Refusal } from '../../refusal.ts';
import { type DiceFormula, parseDice, rollDamage } from '../../rules/dice.ts';
import { findWeapons } from '../../rules/exp/weapons.ts';
import { seededDice } from '../dice-tray.ts';
import type { Turn } from '../turn.ts';

/** A stand-in may match two weapons, and both are rolled. */
export function rollWeapons(turn: Turn, name: string) {
  const weapons = findWeapons(name);
  if (weapons.length === 0)
    throw new Refusal(`No Type A weapon or stand-in is called ${name}. Pick one from the list as you type.`);
  const dice = seededDice(turn.chance.seed());
  return weapons.map((weapon) => ({ weapon, ...rollDamage(parseDice(weapon.damage) as DiceFormula, dice) }));
}
