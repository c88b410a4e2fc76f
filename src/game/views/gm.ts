import type { Artifact } from '../../model/artifact.ts';
import type { CardId, Progress } from '../../model/progress.ts';
import { findAsGm } from '../artifacts.ts';
import { type ChartForecast, forecastNext as forecastChart } from '../exp/forecast.ts';
import { type Forecast, forecastNext as forecastAttempt } from '../gurps/forecast.ts';
import { characterOnCard } from '../seat.ts';
import type { Turn } from '../turn.ts';
import type { EventView } from './events.ts';
import { type Status, statusOf, trailOf } from './player.ts';

export interface GmView {
  artifact: Artifact;
  /** Everyone at the artifact, to switch between. */
  characters: { id: string; name: string }[];
  focus?: {
    name: string;
    card: CardId;
    progress: Progress;
    status: Status;
    latest?: EventView;
    attemptForecast: Forecast | null;
    chartForecast: ChartForecast | null;
  };
  enteredFaces: number[];
  undoable?: { number: number; title: string };
}

function focusOn(turn: Turn, artifact: Artifact, characterId: string): GmView['focus'] {
  const character = characterOnCard(turn, { characterId });
  const { progress, revision } = turn.store.progress.get(artifact.id, characterId);
  const open = !artifact.condition.destroyed;
  return {
    name: character.name,
    card: { artifactId: artifact.id, characterId, revision },
    progress,
    status: statusOf(artifact, progress),
    latest: trailOf(turn, artifact.id, progress, 'gm').at(-1),
    attemptForecast: open && artifact.game === 'gurps' ? forecastAttempt(artifact, character, progress) : null,
    chartForecast: open && artifact.game === 'exp' ? forecastChart(artifact, character.sheet, progress) : null,
  };
}

export function gmView(turn: Turn, artifactId: string, characterId?: string): GmView {
  const { store, place } = turn;
  const artifact = findAsGm(turn, { artifactId });
  const characters = store.progress
    .at(artifactId)
    .filter(({ progress }) => progress.joined || progress.forcedRow !== null)
    .flatMap((standing) => store.characters.listing(standing.characterId) ?? []);
  const stillExists = characterId && store.characters.listing(characterId);
  return {
    artifact,
    characters,
    focus: stillExists ? focusOn(turn, artifact, characterId) : undefined,
    enteredFaces: store.channels.enteredDice(place.channelId)?.faces ?? [],
    undoable: store.actions.undoable(artifactId),
  };
}
