import type { Artifact, Blueprint } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { artifactsNamed } from '../artifacts.ts';
import { seededDice } from '../dice-tray.ts';
import type { Turn } from '../turn.ts';
import { prepare } from './preparation.ts';
import { requirePreparer } from './rights.ts';

/** With no name, one at random that is not here yet. */
export function prepareFromLibrary(turn: Turn, library: Blueprint[], name?: string, game?: Game): Artifact {
  requirePreparer(turn);
  const shelf = library.filter((each) => game === undefined || each.game === game);
  if (name !== undefined) {
    const named = shelf.find((each) => nameKey(each.name) === nameKey(name));
    const forGame = game ? ` for ${game.toUpperCase()}` : '';
    if (!named) throw new Refusal(`The library has no ${name}${forGame}. Pick one from the list as you type.`);
    return prepare(turn, named);
  }
  const unused = shelf.filter((each) => artifactsNamed(turn, each.name).length === 0);
  const picked = seededDice(turn.chance.seed()).pick(unused);
  if (!picked) throw new Refusal('Every one of those is already here. Write your own with /artifact create.');
  return prepare(turn, picked);
}
