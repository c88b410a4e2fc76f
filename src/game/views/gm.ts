import type { Artifact } from '../../model/artifact.ts';
import type { Game } from '../../model/fields.ts';
import type { Progress } from '../../model/state.ts';
import { findBehindScreen } from '../artifacts.ts';
import { characterById } from '../characters.ts';
import type { Context } from '../context.ts';
import { waitingDice } from '../dice-tray.ts';
import { chargesLeft, holderOf } from '../finds/holding.ts';
import { type Forecast, playOf, type Status } from '../games.ts';
import { knowsTruth } from '../gm/overrides.ts';
import { actView } from '../gm/undo.ts';
import { openProposal } from '../proposals.ts';
import { openAsk, trailOf } from './player.ts';

type Focus<G extends Game> = ReturnType<typeof focusOn> & {
  progress: Progress<G>;
  status: Status<G>;
  forecast: Forecast<G> | null;
};

export type GmView<G extends Game = Game> = ReturnType<typeof gmView> & { artifact: Artifact<G>; focus?: Focus<G> };

function focusOn(context: Context, artifact: Artifact, characterId: string) {
  const character = characterById(context, characterId);
  const { progress, ...card } = context.store.progress.get(artifact, characterId);
  const play = playOf(artifact);
  return {
    name: character.name,
    card,
    progress,
    status: play.status(artifact, progress),
    knowsTruth: knowsTruth(artifact, progress),
    proposal: openProposal(artifact, card, progress),
    latest: trailOf(context, artifact, progress, 'gm').at(-1),
    forecast: artifact.condition.destroyed ? null : play.forecast(artifact, character, progress, context),
  };
}

export function gmView(context: Context, artifactId: string, characterId?: string) {
  const { store } = context;
  const artifact = findBehindScreen(context, { artifactId });
  const characters = store.progress
    .at(artifact)
    .flatMap((standing) => store.characters.listing(standing.characterId) ?? []);
  const stillExists = characterId && store.characters.listing(characterId);
  const focus = stillExists ? focusOn(context, artifact, characterId) : undefined;
  const told = store.notes.told(artifactId, 'clues').map(({ words }) => words);
  const clue = 'clues' in artifact.definition && artifact.definition.clues?.find((each) => !told.includes(each));
  const action = store.actions.undoable(artifact);
  return {
    artifact,
    characters,
    focus,
    holder: holderOf(context, artifact)?.name,
    charges: chargesLeft(artifact),
    askId: openAsk(context, focus?.latest),
    near: store.progress.near(artifactId).flatMap((id) => store.characters.nameOf(id) ?? []),
    /** `told` counts those that have gone out, in whoever's words. */
    nextClue: artifact.revealed && clue ? { words: clue, told: told.length } : undefined,
    enteredDice: waitingDice(context).map(({ characterId, faces }) => ({
      name: store.characters.nameOf(characterId),
      faces,
    })),
    undoable: action && { number: action.number, act: actView(context, action) },
  };
}
