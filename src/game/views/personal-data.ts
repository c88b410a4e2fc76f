import { setImmediate as letOthersPlay } from 'node:timers/promises';
import { isSealed } from '../../model/artifact.ts';
import type { StoredEvent } from '../../model/events.ts';
import type { CardId } from '../../model/state.ts';
import { isInSight } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { playOf } from '../games.ts';
import { withheld } from './events.ts';
import { factsKnown } from './facts.ts';
import { eventPages, pastViewer } from './history.ts';
import { audienceAt } from './player.ts';

/** All that is stored about one user, in every server. It is read piece by piece, so as to hold up no table. */
export type PersonalData = ReturnType<typeof personalDataOf>;

type Part = Pick<CardId, 'artifactId' | 'characterId'>;

const UNNAMED = '(an artifact that is now hidden, or not where you play)';
const UNTOLD = '(withheld, since the artifact is hidden, or not where you play)';
const UNEARNED = '(withheld, since a reset made it a secret again)';

async function* oneByOne<Key, T>(keys: Key[], find: (key: Key) => T | undefined | false): AsyncIterable<T[]> {
  for (const key of keys) {
    const found = find(key);
    if (found) yield [found];
    await letOthersPlay();
  }
}

/** All that befell these characters. Of an artifact that is out of sight, only their player's own acts and whispers. */
async function* eventsOf(context: Context, parts: Part[]) {
  const characterIds = new Set<unknown>(parts.map(({ characterId }) => characterId));
  const artifactIds = [...new Set(parts.map(({ artifactId }) => artifactId))];
  for await (const [artifact] of oneByOne(artifactIds, context.store.artifacts.get)) {
    if (!artifact) continue;
    const inSight = isInSight(context, artifact);
    const view = pastViewer(context, artifact, audienceAt(artifact), UNEARNED);
    const isTheirs = ({ characterId, shown, ownRoll, type }: StoredEvent) =>
      characterIds.has(characterId)
        ? inSight || ownRoll || ['whisper', 'find-use', 'find-passed'].includes(type)
        : inSight && characterIds.has(shown?.otherId);
    for await (const page of eventPages(context, artifact.id)) {
      yield page
        .filter(isTheirs)
        .flatMap(view)
        .map((event) => ({
          artifact: inSight ? artifact.name : UNNAMED,
          event: inSight || event.type === 'whisper' ? event : withheld(event, UNTOLD),
        }));
    }
  }
}

function progressAt(context: Context, { artifactId, characterId }: Part) {
  const { store } = context;
  const [artifact, character] = [store.artifacts.get(artifactId), store.characters.nameOf(characterId)];
  if (!artifact || !isInSight(context, artifact)) return undefined;
  const { progress } = store.progress.get(artifact, characterId);
  if (!progress.joined) return undefined;
  const learnt = factsKnown(context, artifact, characterId, progress, true);
  return { artifact: artifact.name, character, ...playOf(artifact).status(artifact, progress), learnt };
}

export function personalDataOf(context: Context) {
  const { store, user } = context;
  const parts = store.progress.partsOf(user.id);
  return {
    about: {
      userId: user.id,
      gmOfChannels: store.channels.runBy(user.id).map(({ channelId }) => channelId),
      unansweredQuestions: store.interactions.draftsOf(user.id),
      narration: store.notes.writtenBy(user.id).map(({ words }) => words),
    },
    records: {
      characters: oneByOne(store.characters.idsEverywhere(user.id), (id) => {
        const character = store.characters.get(id);
        return character && { name: character.name, serverOrDm: character.spaceId, ...character.sheet };
      }),
      startedArtifacts: oneByOne(store.artifacts.idsFoundBy(user.id), (id) => {
        const artifact = store.artifacts.get(id);
        if (!artifact || artifact.kind === 'prepared') return undefined;
        const text = isSealed(artifact)
          ? { withheld: 'Its secrets and hidden dice, until it is opened.' }
          : artifact.definition;
        return { name: artifact.name, game: artifact.game, ...text };
      }),
      progress: oneByOne(parts, (part) => progressAt(context, part)),
      preparedArtifacts: oneByOne(store.writing.copiesOf(user.id), ({ id, name, game }) => ({
        name,
        game,
        ...store.writing.textOfCopy(user.id, id),
      })),
      // Where there is another writer, a version may hold what they wrote later.
      earlierVersions: oneByOne(store.writing.copiesOf(user.id), ({ id, name }) => {
        const versions = store.writing.writersOf(id).length === 1 ? store.writing.versionsOf(id) : [];
        return (
          versions.length > 0 && {
            artifact: name,
            versions: versions.map(({ name, definition }) => ({ name, ...definition })),
          }
        );
      }),
    },
    rolls: eventsOf(context, parts),
  };
}
