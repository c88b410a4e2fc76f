import type { Character } from '../../model/character.ts';
import type { Note } from '../../model/events.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import { checkGame, type FocusTarget } from '../artifacts.ts';
import type { Context } from '../context.ts';
import {
  announce,
  done,
  type Intervention,
  noteSecretly,
  type Overridden,
  obviousCharacter,
  openOverride,
} from '../gm/intervention.ts';
import { Scene } from '../scene.ts';
import { firstUnused } from './attempt.ts';
import { sceneForGm, secrecyAt } from './rulings.ts';

/** With no row, it clears the one that was forced. */
export function forceRow(context: Context, target: FocusTarget, row: number | undefined): Overridden {
  const { scene: opened, character = obviousCharacter(opened) } = openOverride(context, target);
  const scene = new Scene(context, checkGame(opened.artifact, 'gurps'));
  if (row === undefined && scene.progressOf(character.id).forcedRow === null) {
    throw new Refusal(`${character.name} has no forced row to clear. Give a row to force one.`);
  }
  scene.changeProgressQuietly(character.id, { forcedRow: row ?? null });
  noteSecretly(scene, character, { kind: 'forced-row', row: row ?? null });
  if (row === undefined) {
    return done(scene, 'unforce', `${character.name}’s next attempt is left to the dice again.`);
  }
  const secrecy = secrecyAt(scene.artifact, 'its card will say that you chose it');
  return done(scene, 'force', `${character.name}’s next attempt will be row ${row}. ${secrecy}`);
}

export function setAttempts(scene: Scene<'gurps'>, character: Character, attempts: number): Intervention {
  scene.changeProgress(character.id, { attempts });
  const news = announce(scene, character, { kind: 'set', values: { attempts } });
  return { summary: `Set the attempts to ${attempts} for ${character.name}.`, news };
}

/** The open request to name a bystander that was made along with this one, and so for the same mishap. */
function bystanderAsk({ context, artifact }: Scene<'gurps'>, askId: string | undefined): Note | undefined {
  const { notes } = context.store;
  const first = askId === undefined ? undefined : notes.nextAsk(askId);
  const isAlongside = ({ id, topic }: Note) => topic === 'bystander' && notes.nextAsk(id)?.id === first?.id;
  return first && notes.asks(artifact.id, LIMITS.rollsOnArtifact).find(isAlongside);
}

/** Of the latest mishap that had one: the named character's, or else anyone's. */
export function changeVictim(scene: Scene<'gurps'>, named: Character | undefined, victim: Character): Intervention {
  const { context, artifact } = scene;
  const { events, notes } = context.store;
  const trails = (named ? [named.id] : scene.everyone()).flatMap((id) => scene.progressOf(id).trail);
  // A form is about the mishap that was the latest when it opened.
  const lastSeen = context.store.actions.lastEventAsOf(artifact.id, context.consent.asOf ?? Infinity);
  const hits = events
    .numbered(
      artifact.id,
      trails.sort((a, b) => a - b),
    )
    .filter((event) => event.type === 'enigma-attempt' || event.type === 'enigma-victim')
    .filter(({ number, shown }) => shown.victim && number <= lastSeen);
  // Changing an older mishap's victim does not make it the latest.
  const rollerId = hits.findLast(({ type }) => type === 'enigma-attempt')?.characterId;
  const mishap = hits.findLast(({ characterId }) => characterId === rollerId);
  const outcome = mishap?.shown.outcome;
  if (!mishap?.characterId || !outcome || outcome === 'wrong-skill') {
    const whose = named ? ` by ${named.name}` : '';
    throw new Refusal(`No recent attempt${whose} at ${artifact.name} has hit anyone, so there is no victim to change.`);
  }
  const { characterId, shown } = mishap;
  if (victim.id === (shown.victim === 'bystander' ? shown.otherId : characterId))
    throw new Refusal(`${victim.name} is the victim already.`);

  const ask = bystanderAsk(scene, shown.askId);
  if (ask) notes.close(ask.id, scene.action);
  const changed = { victim: 'bystander', otherId: victim.id, outcome, damage: shown.damage } as const;
  scene.putOnCard(characterId, { type: 'enigma-victim', shown: changed, secret: {} });
  return { summary: `${victim.name} is the one who is hit.`, news: { characterId } };
}

/** `told` is how many had been told when the button was drawn, so that a double click hands out one. */
export function nextClue(context: Context, artifactId: string, told: number): string {
  const scene = sceneForGm(context, { artifactId });
  if (context.store.notes.told(artifactId, 'clues').length !== told) {
    throw new Refusal(
      'A clue has gone out since that button was drawn, so it did nothing. Open GM view again for the next.',
    );
  }
  const clue = firstUnused(scene, null, 'clues');
  if (!clue) throw new Refusal(`${scene.artifact.name} has no unused clue. Write one with /gm tell.`);
  return clue;
}
