import { type Artifact, type Blueprint, isSealed } from '../model/artifact.ts';
import { BLANK_SHEET, type Sheet } from '../model/character.ts';
import { type Game, tidyDefinition } from '../model/fields.ts';
import { type Inventions, invent } from '../model/inventions.ts';
import { Refusal } from '../refusal.ts';
import { addArtifact, checkRoom, findArtifact, mayStartArtifacts } from './artifacts.ts';
import { activeCharacter } from './characters.ts';
import type { Context } from './context.ts';
import { seededDice } from './dice-tray.ts';
import { playOf } from './games.ts';
import { ifGm, isGm } from './gm/rights.ts';
import { confirm } from './interruptions.ts';
import { Scene } from './scene.ts';
import { isWorkedOut } from './views/player.ts';

/** A server meets no purpose twice until too few are left to make a puzzle. */
export function inventArtifact(context: Context, inventions: Inventions, game: Game, finder?: Sheet): Blueprint {
  const { store, place, chance } = context;
  const met = store.campaign.metPurposes(place.spaceId);
  const takenNameKeys = store.artifacts.inChannel(place.channelId).map(({ key }) => key);
  const commission = { game, metPurposeIds: met, takenNameKeys, finder };
  const dice = seededDice(chance.seed());
  const { purposeId, purposesToForget, name, definition, impression, suggestedSkills } = invent(
    inventions,
    commission,
    dice,
  );
  if (purposesToForget.length > 0) store.campaign.forgetPurposes(place.spaceId);
  store.campaign.meet(place.spaceId, purposeId);
  return {
    name,
    game,
    revealed: true,
    definition: tidyDefinition(game, { ...definition, impression, 'suggested-skills': suggestedSkills }),
  };
}

export function discover(context: Context, inventions: Inventions, game: Game): Artifact {
  if (!mayStartArtifacts(context)) {
    throw new Refusal(
      'Quick play is off here, so only a GM can bring in an artifact. Try another channel, or a DM with Curio.',
    );
  }
  checkRoom(context, 1);
  const finder = activeCharacter(context)?.sheet ?? BLANK_SHEET;
  const found = addArtifact(context, inventArtifact(context, inventions, game, finder), 'sealed');
  // Whoever found it, an undo meant for this must not take back an earlier roll unasked.
  context.store.channels.setLastingStep(context.place.channelId, context.store.actions.nextStep());
  return found;
}

export interface Closing {
  artifact: Artifact;
  /** Those that came up in play. */
  theories: { words: string; isTrue: boolean }[];
  /** It had been opened already. */
  again: boolean;
}

function checkMayOpen(context: Context, artifact: Artifact): void {
  const isOver = artifact.condition.destroyed || isWorkedOut(context, artifact);
  if (!isOver && artifact.finderId !== context.user.id && !isGm(context)) {
    throw new Refusal(
      `Until ${artifact.name} is solved or destroyed, only whoever found it${ifGm(context, ', or a GM,')} can open it.`,
    );
  }
  confirm(context, `This posts what ${artifact.name} really is, and ends the mystery for everyone.`, 'Open it');
}

export function open(context: Context, artifactId: string): Closing {
  const artifact = findArtifact(context, { artifactId });
  if (artifact.kind !== 'sealed')
    throw new Refusal(`${artifact.name} is no longer sealed. /artifact show posts its card.`);
  const again = !isSealed(artifact);
  if (!again) {
    checkMayOpen(context, artifact);
    const scene = new Scene(context, artifact);
    scene.changeCondition({ opened: true, solved: true });
    playOf(artifact).identify(scene, undefined);
    scene.addToHistory(null, { type: 'opening', shown: { words: artifact.definition.truth }, secret: {} });
    scene.commit('opening');
  }
  const theories = (['clues', 'false-theories'] as const).flatMap((list) =>
    context.store.notes.told(artifactId, list).map(({ words }) => ({ words: words ?? '', isTrue: list === 'clues' })),
  );
  return { artifact, theories, again };
}
