import type { Sheet } from '../../model/character.ts';
import { given } from '../../model/patch.ts';
import { AVERAGE_INT, DEFAULT_TL, type Situation } from '../../rules/exp/adjustments.ts';
import type { Edition } from '../../rules/exp/editions.ts';
import type { Actor } from '../actor.ts';
import { editionOf } from './system.ts';
import { membersOf } from './team.ts';

/** Alone, on her first roll at an ordinary artifact. */
export const plainSituation = ({ int, personaClass, skillBonus }: Sheet, edition: Edition): Situation => ({
  edition,
  int: int ?? AVERAGE_INT,
  personaClass,
  skillBonus,
  teammates: [],
  activations: 0,
  landings: 0,
  pace: 'normal',
  labels: 'none',
  tl: DEFAULT_TL,
  modifier: 0,
});

export function situationOf(actor: Actor<'exp'>): Situation {
  const { scene, character } = actor;
  const { labels, tl } = scene.artifact.definition;
  const { activations, landings, pace } = scene.progressOf(character.id);
  const teammates = membersOf(actor).map(({ sheet }) => sheet.personaClass);
  const plain = plainSituation(character.sheet, editionOf(scene.artifact));
  return { ...plain, ...given({ labels, tl }), teammates, activations, landings, pace };
}
