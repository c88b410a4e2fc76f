import type { Character, CharacterListing } from '../../model/character.ts';
import type { Shown } from '../../model/events.ts';
import { Refusal } from '../../refusal.ts';
import { type Actor, checkOpen, finish, type Played, speaksFor } from '../actor.ts';
import { findArtifact, isInSight } from '../artifacts.ts';
import { activate, characterById, charactersAtHand, findByPart, findOrImproviseCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import type { Intervention } from '../gm/intervention.ts';
import { noteLastingAct } from '../gm/lasting.ts';
import { runs } from '../gm/rights.ts';
import { undoAction } from '../gm/undo.ts';
import { matching, onlyOne } from '../lookup.ts';
import { openToTake } from '../mysteries/closing.ts';
import { Scene } from '../scene.ts';
import { knownTo } from '../views/finds.ts';
import { atHomeOf, findHeld, holderOf } from './holding.ts';

function putInHands(scene: Scene, holderId: string, shown: Shown<'find-passed'> & { otherId?: string }): void {
  scene.changeCondition({ holderId });
  scene.changeProgress(holderId, { took: true });
  scene.putOnCard(holderId, { type: 'find-passed', shown, secret: {} });
  for (const id of scene.othersThan(holderId))
    if (scene.progressOf(id).proposal) scene.changeProgress(id, { proposal: null });
  playOf(scene.artifact).finds.clearAround(scene, holderId);
}

/** On a character's card it is for them, if the user speaks for them. Taking a sealed artifact ends its mystery. */
export function take(context: Context, on: { artifactId: string; characterId?: string }) {
  const artifact = findArtifact(context, on);
  checkOpen({ context, artifact });
  const holder = holderOf(context, artifact);
  if (holder) throw new Refusal(`${holder.name} already holds ${artifact.name}.`);
  const named = on.characterId ? characterById(context, on.characterId) : undefined;
  const character = named && speaksFor(context, named) ? named : findOrImproviseCharacter(context);
  if (knownTo(context, artifact, character.id).functions.length === 0)
    throw new Refusal(`${character.name} cannot use ${artifact.name} yet. Whoever can may take it and show them how.`);

  const opened = openToTake(context, artifact);
  const scene = new Scene(context, artifact);
  activate(context, character);
  putInHands(scene, character.id, { how: 'taken' });
  return { ...finish({ scene, character }, 'taking'), opened };
}

/** Those whose names the user may be shown. */
export function knownCompany(context: Context, heldId?: string): CharacterListing[] {
  const { store, place } = context;
  const artifactId = heldId && isInSight(context, store.artifacts.listing(heldId)) ? heldId : null;
  const own = charactersAtHand(context);
  const seen = store.finds.company(artifactId, place.channelId).filter((id) => !own.some((each) => each.id === id));
  return [...seen.flatMap((id) => store.characters.listing(id) ?? []), ...own];
}

/** Anyone else who plays here or in the artifact's channel may be a GM's secret, so must be named in full. */
function findReceiver({ context, artifact }: Scene, name: string): Character {
  const known = knownCompany(context, artifact.id);
  const playing = [context, atHomeOf(context, artifact)].map(({ store, place }) => store.characters.playingIn(place));
  const named = [known, ...playing].map((among) => matching(among, name)).find(({ length }) => length > 0) ?? [];
  const receiver = onlyOne(named, 'character here') ?? findByPart(context, known, name);
  if (receiver) return characterById(context, receiver.id);
  throw new Refusal(`Nobody called ${name} plays here. Pick one from the list, or have them join with /character use.`);
}

/** What a GM narrated in place of a missing text is passed on in the same words. */
function showHow({ scene, character }: Actor, receiver: Character): void {
  const { context, artifact } = scene;
  const { finds } = playOf(artifact);
  finds.showHow(scene, character.id, receiver, knownTo(context, artifact, character.id).functions);
  for (const topic of finds.passesOn) {
    const told = ({ id }: Character) => context.store.notes.about(artifact.id, id, topic)?.words;
    const words = told(character);
    if (words && !told(receiver)) scene.addNote(receiver.id, topic, words);
  }
}

/** `/gm undo` where this was typed cannot reach it, so must ask before it takes back something else. */
export function noteIfAway({ context, artifact }: Scene): void {
  if (artifact.channelId !== context.place.channelId) noteLastingAct(context);
}

export function give(context: Context, name: string, to: string | undefined): Played & { giverId: string } {
  const giver = findHeld(context, { artifact: name });
  const { scene, character } = giver;
  const { artifact } = scene;
  const receiver = to === undefined ? undefined : findReceiver(scene, to);
  if (receiver || !artifact.condition.destroyed) checkOpen({ context: atHomeOf(context, artifact), artifact });
  if (receiver?.id === character.id) throw new Refusal(`${character.name} already holds ${artifact.name}.`);

  if (receiver) {
    showHow(giver, receiver);
    putInHands(scene, receiver.id, { how: 'given', otherId: character.id });
  } else {
    scene.changeCondition({ holderId: null });
    scene.putOnCard(character.id, { type: 'find-passed', shown: { how: 'put-down' }, secret: {} });
  }
  noteIfAway(scene);
  scene.commit(receiver ? 'gift' : 'putting-down', character.id);
  return { artifactId: artifact.id, characterId: (receiver ?? character).id, giverId: character.id };
}

/** A GM's change of hands, as by theft, shows nobody how it works. */
export function setHolder(scene: Scene, holder: Character): Intervention {
  const summary = `${holder.name} holds ${scene.artifact.name}.`;
  if (holderOf(scene.context, scene.artifact)?.id === holder.id) throw new Refusal(`Nothing was changed. ${summary}`);
  putInHands(scene, holder.id, { how: 'assigned' });
  return { summary, news: { characterId: holder.id } };
}

/** Undoes the artifact's latest act, from any channel: a gift for its giver, and anything for the artifact's GMs. */
export function takeBack(context: Context, { artifactId, action: number }: { artifactId: string; action: number }) {
  const { store, user, place } = context;
  const artifact = store.artifacts.find(artifactId);
  const inPlay = artifact?.spaceId === place.spaceId && artifact.revealed && !artifact.onHold;
  // A secret act since then changed nothing that this did, and a refusal would give it away.
  const action = inPlay && store.actions.undoable(artifact, false);
  if (!action || action.number !== number || !['gift', 'putting-down', 'use'].includes(action.kind))
    throw new Refusal('Things have moved on, so nothing was taken back. Its holder can use /artifact give.');
  const isGiver = action.kind !== 'use' && store.characters.listing(action.characterId)?.userId === user.id;
  if (!isGiver && !runs(context, artifact)) {
    const giver = action.kind === 'use' ? '' : 'whoever held it or ';
    throw new Refusal(`Only ${giver}a GM of the artifact’s own channel can take that back.`);
  }
  return { artifact, act: undoAction(context, action) };
}
