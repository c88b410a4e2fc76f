import type { Artifact } from '../../model/artifact.ts';
import type { CharacterListing } from '../../model/character.ts';
import { Refusal } from '../../refusal.ts';
import type { Holding } from '../../store/finds.ts';
import type { Actor } from '../actor.ts';
import { type ArtifactTarget, artifactsNamed, load } from '../artifacts.ts';
import { characterById, ownCharacters } from '../characters.ts';
import type { Context } from '../context.ts';
import { isGm } from '../gm/rights.ts';
import { matching, onlyOne, referenceTo } from '../lookup.ts';
import { Scene } from '../scene.ts';

/** A holder who has been deleted or reset has no record of taking it, and so has put it down. */
export function holderOf({ store }: Context, artifact: Artifact): CharacterListing | undefined {
  const { holderId } = artifact.condition;
  return holderId && store.progress.get(artifact, holderId).progress.took
    ? store.characters.listing(holderId)
    : undefined;
}

/** Undefined where there is no limit. */
export function chargesLeft({ definition, condition }: Artifact): number | undefined {
  const charges = definition.charges ?? condition.charges;
  return charges === null ? undefined : Math.max(0, charges - condition.chargesSpent);
}

export function checkInReach({ context, artifact }: Scene, characterId: string): void {
  const holder = holderOf(context, artifact);
  if (!holder || holder.id === characterId || isGm(context)) return;
  throw new Refusal(`${holder.name} holds ${artifact.name}. Their player can hand it over with /artifact give.`);
}

/** The same user in the artifact's own channel, whose GMs have charge of it wherever it is carried. */
export function atHomeOf(context: Context, { channelId }: Artifact): Context {
  if (channelId === null || channelId === context.place.channelId) return context;
  return { ...context, place: { ...context.place, channelId, parentId: context.store.channels.parentOf(channelId) } };
}

/** What the user's characters hold, and for a GM, whatever is held of this channel's. */
export function findsAtHand(context: Context): Holding[] {
  const { store, place } = context;
  const own = store.finds.heldBy(ownCharacters(context).map(({ id }) => id));
  const others = isGm(context) ? store.finds.heldIn([place.channelId]) : [];
  return [...new Map([...own, ...others].map((each) => [each.id, each])).values()];
}

/** The answer is the same for what is hidden, what is someone else's and what does not exist. */
export function findHeld(context: Context, target: ArtifactTarget): Actor {
  const finds = findsAtHand(context);
  const typed = 'artifact' in target ? target.artifact : referenceTo({ id: target.artifactId });
  // A question pins a name to this channel's artifact of that name, which need not be the one that is held.
  const held =
    onlyOne(matching(finds, typed), 'of your finds') ??
    ('artifact' in target && matching(finds, artifactsNamed(context, typed)[0]?.name ?? '')[0]);
  if (held) return { scene: new Scene(context, load(context, held)), character: characterById(context, held.holderId) };
  throw new Refusal(
    'No character of yours holds that. /character show lists their finds. Take it appears on an artifact’s card once they can use it.',
  );
}
