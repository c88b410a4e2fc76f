import type { Character } from '../../model/character.ts';
import type { CardId } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import type { Position } from '../../rules/exp/chart.ts';
import { characterOnCard, checkCurrent, checkOpen, finish, openScene, type Played } from '../actor.ts';
import { activate, findOrImproviseCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { isGm } from '../gm/rights.ts';
import { checkUnidentified, positionOf } from './persona.ts';

export interface HandoverRequest {
  card: CardId;
  artifactName: string;
  leaver: { name: string; userId: string; position: Position };
  newcomer: { name: string; id: string; position: Position };
}

const mayVouch = (context: Context, leaver: Character): boolean => leaver.userId === context.user.id || isGm(context);

function checkHandover(context: Context, card: CardId, findNewcomer: () => Character) {
  const scene = openScene(context, 'exp', card);
  const leaver = characterOnCard(context, card);
  checkCurrent(scene, card);
  checkOpen(scene.artifact);
  const newcomer = findNewcomer();
  if (newcomer.id === leaver.id) {
    throw new Refusal(
      `Take over is for someone who has been watching ${leaver.name}. Press Roll to carry on yourself.`,
    );
  }
  checkUnidentified({ scene, character: leaver });
  checkUnidentified({ scene, character: newcomer });
  return { scene, leaver, newcomer };
}

function handOver({ scene, leaver, newcomer }: ReturnType<typeof checkHandover>): Played {
  const left = scene.progressOf(leaver.id);
  const circle = positionOf(scene.artifact, left);
  const activations = Math.max(left.activations, scene.progressOf(newcomer.id).activations);
  scene.putOnCard(
    leaver.id,
    { type: 'aid-step-aside', shown: { otherId: newcomer.id }, secret: {} },
    { position: 'start' },
  );
  scene.putOnCard(
    newcomer.id,
    { type: 'aid-take-over', shown: { circle, otherId: leaver.id }, secret: {} },
    { position: circle, activations, rolledAt: scene.artifact.clock },
  );
  return finish({ scene, character: newcomer }, 'a handover');
}

/** Done at once when the user could vouch for it themselves; otherwise it is put to someone who can. */
export function askToTakeOver(context: Context, card: CardId): Played | HandoverRequest {
  const handover = checkHandover(context, card, () => findOrImproviseCharacter(context));
  const { scene, leaver, newcomer } = handover;
  activate(context, newcomer);
  if (mayVouch(context, leaver)) return handOver(handover);
  const placed = (character: Character) => ({
    ...character,
    position: positionOf(scene.artifact, scene.progressOf(character.id)),
  });
  return { card, artifactName: scene.artifact.name, leaver: placed(leaver), newcomer: placed(newcomer) };
}

export function vouch(context: Context, card: CardId, newcomerId: string): Played {
  const handover = checkHandover(context, card, () => characterOnCard(context, { characterId: newcomerId }));
  if (!mayVouch(context, handover.leaver)) {
    throw new Refusal(`Only ${handover.leaver.name}’s player or a GM can confirm that. Ask one of them to press it.`);
  }
  return handOver(handover);
}
