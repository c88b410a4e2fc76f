import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { type Artifact, isSealed, toFileEntry } from '../../model/artifact.ts';
import type { StoredEvent } from '../../model/events.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { hasOthersSecrets, isPersonalData, owns, sitsOver } from '../gm/ownership.ts';
import { type Audience, type EventView, withWords } from './events.ts';
import { factsKnown } from './facts.ts';
import { eventPages, pastViewer } from './history.ts';
import { audienceAt } from './player.ts';

/** All that is stored about one user, in every server. It is read piece by piece, so as to hold up no table. */
export interface PersonalData {
  about: object;
  records: Record<string, AsyncIterable<object[]>>;
  events: Record<string, AsyncIterable<{ artifact: string; event: EventView }[]>>;
}

const UNNAMED = '(an artifact that is now hidden, or not where you play)';
const UNTOLD = '(withheld, since the artifact is hidden, or not where you play)';
const UNEARNED = '(withheld, since a reset or the character’s deletion made it a secret again)';

async function* oneByOne<Key, T>(keys: Key[], find: (key: Key) => T | undefined | false): AsyncIterable<T[]> {
  for (const key of keys) {
    const found = find(key);
    if (found) yield [found];
    await letOthersPlay();
  }
}

/** A prepared artifact can move to a channel that its players cannot see, and be renamed and played there. */
function isWithinReach(context: Context, artifact: Artifact): boolean {
  const { store, user, place } = context;
  const { kind, channelId } = artifact;
  if (kind !== 'prepared' || channelId === place.channelId || sitsOver(context, artifact)) return true;
  return channelId !== null && store.characters.activeId(channelId, user.id) !== undefined;
}

/** Of a hidden artifact, players get only what they saw before it was hidden. */
function lastSeen(context: Context, artifact: Artifact): { name: string; events?: number; outOfReach: boolean } {
  const { name, events } = artifact.revealed
    ? { name: artifact.name, events: undefined }
    : context.store.artifacts.lastSeen(artifact.id);
  const knownAs = isWithinReach(context, artifact) && name;
  return { name: knownAs || UNNAMED, events, outOfReach: !knownAs };
}

interface Reading {
  name: string;
  events?: number;
  audience: Audience;
  wanted(event: StoredEvent): boolean;
  /** A GM may have played their character in a channel that they cannot see. */
  outOfReach?: boolean;
}

/** A whisper stays, since it is for the player wherever it was made. */
const withoutWords = (event: EventView): EventView =>
  event.shown.words === undefined || event.type === 'whisper' ? event : withWords(event, UNTOLD);

async function* eventsAt(context: Context, artifactIds: string[], read: (artifact: Artifact) => Reading) {
  for await (const [artifact] of oneByOne(artifactIds, context.store.artifacts.get)) {
    if (!artifact) continue;
    const { name, events, audience, wanted, outOfReach } = read(artifact);
    const view = pastViewer(context, artifact, audience, UNEARNED);
    for await (const page of eventPages(context, artifact.id, events)) {
      yield page
        .filter(wanted)
        .flatMap(view)
        .map((event) => ({ artifact: name, event: outOfReach ? withoutWords(event) : event }));
    }
  }
}

function progressAt(context: Context, { artifactId, characterId }: { artifactId: string; characterId: string }) {
  const { store } = context;
  const [artifact, character] = [store.artifacts.get(artifactId), store.characters.listing(characterId)];
  const progress = artifact && store.progress.get(artifact, characterId).progress;
  if (!artifact || !character || !progress?.joined) return undefined;
  const { name, events, outOfReach } = lastSeen(context, artifact);
  // A GM can give a character a place at a hidden artifact that its player has never seen.
  if (events !== undefined && events < (store.events.firstShown(artifactId, characterId) ?? Infinity)) return undefined;
  const heading = { artifact: name, character: character.name };
  if (!artifact.revealed || outOfReach) {
    const withheld = 'What they know of it, since it is hidden or not where you play now. Their rolls are here.';
    return { ...heading, withheld };
  }
  return {
    ...heading,
    ...playOf(artifact).status(artifact, progress),
    learnt: factsKnown(context, artifact, characterId, progress, true),
  };
}

export function personalDataOf(context: Context): PersonalData {
  const { store, user } = context;
  const written = store.artifacts.writtenBy([user.id]);
  const own = written.filter((artifact) => isPersonalData(store, user.id, artifact));
  const ownIds = own.map(({ id }) => id);
  const parts = store.progress.partsOf(user.id);
  const characterIds = new Set(parts.map(({ characterId }) => characterId));
  const shared = written
    .filter(({ id }) => !ownIds.includes(id))
    .map((artifact) => ({
      artifact: owns(store, user.id, artifact)
        ? artifact.name
        : (store.writing.nameKnownTo(user.id, artifact.id) ?? '(an artifact that other GMs have had)'),
      why: 'It is not your writing alone, so deleting your data leaves it as it is.',
    }));
  const playedUnderOthers = own
    .filter((artifact) => hasOthersSecrets(store, artifact))
    .map(({ name }) => ({
      artifact: name,
      why: 'Other GMs can run it, or have had a part in its play. Their whispers are private, and its hidden dice and secret rulings are only for a sitting GM who asks in its server. Deleting your data erases your text, and leaves its name and its play.',
    }));

  return {
    about: {
      userId: user.id,
      gmOfChannels: store.channels.runBy(user.id).map(({ channelId }) => channelId),
      unansweredQuestions: store.interactions.draftsOf(user.id),
      narration: store.notes.writtenBy(user.id).map(({ words }) => words),
      withheld: [...shared, ...playedUnderOthers],
    },
    records: {
      characters: oneByOne(store.characters.idsEverywhere(user.id), (id) => {
        const character = store.characters.get(id);
        return character && { name: character.name, serverOrDm: character.spaceId, ...character.sheet };
      }),
      startedArtifacts: oneByOne(store.artifacts.idsFoundBy(user.id), (id) => {
        const artifact = store.artifacts.get(id);
        if (!artifact) return undefined;
        const { name } = lastSeen(context, artifact);
        const heading = { name, game: artifact.game };
        if (isSealed(artifact)) return { ...heading, withheld: 'Its secrets and hidden dice, until it is opened.' };
        return { ...heading, ...(audienceAt(artifact) === 'open' && artifact.definition) };
      }),
      progress: oneByOne(parts, (part) => progressAt(context, part)),
      preparedArtifacts: oneByOne(ownIds, (id) => {
        const artifact = store.artifacts.get(id);
        return artifact && toFileEntry(artifact);
      }),
      earlierVersions: oneByOne(ownIds, (id) => {
        const versions = store.writing.versionsOf(id).map(({ name, definition }) => ({ name, ...definition }));
        return versions.length > 0 && { artifact: store.artifacts.get(id)?.name, versions };
      }),
    },
    events: {
      rolls: eventsAt(context, [...new Set(parts.map(({ artifactId }) => artifactId))], (artifact) => ({
        ...lastSeen(context, artifact),
        audience: audienceAt(artifact),
        wanted: ({ characterId }) => characterIds.has(characterId ?? ''),
      })),
      playAtPreparedArtifacts: eventsAt(context, ownIds, (artifact) => ({
        name: artifact.name,
        audience: sitsOver(context, artifact) || !hasOthersSecrets(store, artifact) ? 'gm' : 'players',
        wanted: () => true,
      })),
    },
  };
}
