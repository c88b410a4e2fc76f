import { noProgress } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import { checkSpeaksFor, openScene } from '../actor.ts';
import { activeCharacter, characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { insightOf } from './persona.ts';

export interface Inspection {
  artifactName: string;
  performance: number;
  awaitsReferee: boolean;
}

/**
 * What a persona who has identified an artifact can see of its condition. It is kept out of the views, from which
 * public cards are drawn, and nothing is stored, so nobody else learns even that she looked.
 */
export function inspect(context: Context, { artifactId, characterId }: { artifactId: string; characterId?: string }) {
  const scene = openScene(context, 'exp', { artifactId });
  const { artifact } = scene;
  const character = characterId ? characterById(context, characterId) : activeCharacter(context);
  if (character) checkSpeaksFor(context, character, artifact);
  if (!insightOf(artifact, character ? scene.progressOf(character.id) : noProgress('exp')))
    throw new Refusal(`Only a persona who has identified ${artifact.name} can judge its condition.`);
  const { performance, awaitsReferee } = artifact.condition;
  return { artifactName: artifact.name, performance, awaitsReferee } satisfies Inspection;
}
