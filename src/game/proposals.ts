import type { Artifact, Listing } from '../model/artifact.ts';
import type { CardId, Progress } from '../model/state.ts';
import { Refusal } from '../refusal.ts';
import { type Actor, checkCurrent, checkOpen, findActor, finish, type Played } from './actor.ts';
import { findArtifact, findAsGm } from './artifacts.ts';
import { characterById } from './characters.ts';
import type { Context } from './context.ts';
import { playOf } from './games.ts';
import { Outdated } from './interruptions.ts';
import { Scene } from './scene.ts';

// The GM's answer to a modifier that a player has proposed, in either game.

export type ProposalView = NonNullable<ReturnType<typeof openProposal>>;

export function openProposal(artifact: Artifact, card: CardId, progress: Progress) {
  const { proposal, doing } = progress;
  if (!proposal || artifact.condition.destroyed || playOf(artifact).rollsNoMore(artifact, progress)) return undefined;
  return { card, modifier: proposal.modifier, reason: doing };
}

export const openProposals = ({ store }: Context, listing: Listing): ProposalView[] =>
  store.progress
    .at(listing)
    .flatMap(
      ({ progress, ...card }) =>
        (progress.proposal && openProposal(store.artifacts.skim(listing), card, progress)) ?? [],
    );

function takeProposal({ scene, character }: Actor, card: CardId) {
  const progress = scene.progressOf(character.id);
  if (!progress.proposal || !openProposal(scene.artifact, card, progress)) throw new Outdated(card);
  scene.changeProgress(character.id, { proposal: null });
  return progress.proposal;
}

/** The roll is made either way, with the modifier or without. */
export function answerProposal(context: Context, card: CardId, allowed: boolean) {
  const scene = new Scene(context, findAsGm(context, card));
  const actor = { scene, character: characterById(context, card.characterId) };
  checkCurrent(scene, card);
  const proposal = takeProposal(actor, card);
  checkOpen(scene);
  if (scene.artifact.condition.paused)
    throw new Refusal(`${scene.artifact.name} is paused, and your answer would roll. Carry on first.`);

  const change = { kind: 'modifier', value: proposal.modifier, allowed } as const;
  scene.addToHistory(card.characterId, { type: 'override', shown: { change }, secret: {} });
  playOf(scene.artifact).rollProposed(actor, allowed ? proposal : { ...proposal, modifier: 0 });
  scene.commit('ruling');
  return { change, artifact: scene.artifact, witnessed: scene.hasChangedOthersThan(card.characterId) };
}

export function withdrawProposal(context: Context, card: CardId): Played {
  const actor = findActor(context, findArtifact(context, card).game, card);
  takeProposal(actor, card);
  return finish(actor, 'withdrawal');
}
