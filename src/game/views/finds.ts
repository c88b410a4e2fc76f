import type { Artifact } from '../../model/artifact.ts';
import type { Character } from '../../model/character.ts';
import type { Fact } from '../../model/events.ts';
import type { Holding } from '../../store/finds.ts';
import type { Played } from '../actor.ts';
import { load } from '../artifacts.ts';
import { characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { atHomeOf, chargesLeft, holderOf } from '../finds/holding.ts';
import { playOf } from '../games.ts';
import { hasGm, runs } from '../gm/rights.ts';
import { type EventView, eventViewer } from './events.ts';
import { factsKnown } from './facts.ts';

const WORKINGS: Fact['kind'][] = ['use', 'statistics', 'primary', 'secondary', 'serendipity'];

/** What a character knows of working an artifact. Theories and hints are no part of it. */
export function knownTo(context: Context, artifact: Artifact, characterId: string) {
  const { progress } = context.store.progress.get(artifact, characterId);
  const facts = factsKnown(context, artifact, characterId, progress);
  const functions = playOf(artifact).finds.functions(facts, progress);
  return { functions, workings: facts.filter((each) => WORKINGS.includes(each.kind) || functions.includes(each)) };
}

/** A card that any channel may see, so it has nothing of the artifact but its name and what this character knows. */
export type FindView = ReturnType<typeof findView>;

/** The act that has just been done. A gift shows no more than its giver knew. */
export function findView(context: Context, { artifactId, characterId, giverId }: Played & { giverId?: string }) {
  const { store } = context;
  const artifact = load(context, { id: artifactId });
  const { number: action = 0, lastEvent = 0 } = store.actions.last(artifactId) ?? {};
  const [event] = store.events.numbered(artifactId, [lastEvent]).flatMap(eventViewer(context, artifact, 'players'));
  const holds = holderOf(context, artifact)?.id === characterId;
  const { functions, workings } = knownTo(context, artifact, characterId);
  const givers = giverId ? knownTo(context, artifact, giverId).workings : workings;
  const { name, userId } = characterById(context, characterId);
  return {
    artifactId,
    artifactName: artifact.name,
    character: { name, userId },
    action,
    event: event as EventView,
    workings: workings.filter(
      (each) => holds && givers.some(({ kind, words }) => kind === each.kind && words === each.words),
    ),
    charges: holds ? chargesLeft(artifact) : undefined,
    mayUse: holds && functions.length > 0,
    hasGm: hasGm(atHomeOf(context, artifact)),
  };
}

export const FINDS_LISTED = 15;

/** `more` says that the list goes on. */
export function findList(context: Context, holdings: Holding[]) {
  const items = holdings.slice(0, FINDS_LISTED).map((holding) => {
    const artifact = context.store.artifacts.skim(holding);
    const { name, condition, onHold } = artifact;
    const holder = context.store.characters.nameOf(holding.holderId) ?? '';
    return { name, holder, charges: chargesLeft(artifact), destroyed: condition.destroyed, onHold };
  });
  return { items, more: holdings.length > FINDS_LISTED };
}

export type FindList = ReturnType<typeof findList>;

/** A GM sees only those of a player's finds that they run. */
export function findsOf(context: Context, { id, userId }: Character): FindList {
  const { store, user } = context;
  const all = store.finds.heldBy([id]);
  return findList(
    context,
    userId === user.id ? all : all.filter((each) => runs(context, store.artifacts.listing(each.id))),
  );
}
