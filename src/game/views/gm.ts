import type { Artifact } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import type { CardId, Progress } from '../../model/state.ts';
import { characterOnCard } from '../actor.ts';
import { findAsGm } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { type Forecast, playOf, type Status } from '../games.ts';
import type { EventView } from './events.ts';
import { trailOf } from './player.ts';

export interface Focus<G extends Game = Game> {
  name: string;
  card: CardId;
  progress: Progress<G>;
  status: Status<G>;
  latest?: EventView;
  forecast: Forecast<G> | null;
}

export interface GmView<G extends Game = Game> {
  artifact: Artifact<G>;
  /** Everyone at the artifact, to switch between. */
  characters: { id: string; name: string }[];
  focus?: Focus<G>;
  enteredFaces: number[];
  undoable?: { number: number; title: string };
}

function focusOn(context: Context, artifact: Artifact, characterId: string): Focus {
  const character = characterOnCard(context, { characterId });
  const { progress, ...card } = context.store.progress.get(artifact, characterId);
  const play = playOf(artifact);
  return {
    name: character.name,
    card,
    progress,
    status: play.status(artifact, progress),
    latest: trailOf(context, artifact.id, progress, 'gm').at(-1),
    forecast: artifact.condition.destroyed ? null : play.forecast(artifact, character, progress),
  };
}

export function gmView(context: Context, artifactId: string, characterId?: string): GmView {
  const { store, place } = context;
  const artifact = findAsGm(context, { artifactId });
  const characters = store.progress
    .at(artifact)
    .flatMap((standing) => store.characters.listing(standing.characterId) ?? []);
  const stillExists = characterId && store.characters.listing(characterId);
  return {
    artifact,
    characters,
    focus: stillExists ? focusOn(context, artifact, characterId) : undefined,
    enteredFaces: store.channels.enteredDice(place.channelId)?.faces ?? [],
    undoable: store.actions.undoable(artifactId),
  };
}
