import type { Artifact, Blueprint } from '../../model/artifact.ts';
import { BLANK_SHEET, type Sheet } from '../../model/character.ts';
import { FIELDS, type Game, tidyDefinition } from '../../model/fields.ts';
import { DEFAULT_SETTING, inventions } from '../../model/inventions/built.ts';
import { invent } from '../../model/inventions.ts';
import { MODELS } from '../../model/state.ts';
import { Refusal } from '../../refusal.ts';
import type { Edition } from '../../rules/exp/editions.ts';
import { addArtifact, artifactsHere, checkRoom, load, mayStartArtifacts } from '../artifacts.ts';
import { activeCharacter } from '../characters.ts';
import type { Context } from '../context.ts';
import { seededDice } from '../dice-tray.ts';
import { noteLastingAct } from '../gm/lasting.ts';

/** Without an edition or a setting, it is the channel's. */
interface Order {
  game: Game;
  edition?: Edition;
  setting?: string;
}

/** A server meets no purpose twice until too few are left to make a puzzle, and no name while others are unused. */
function commission(context: Context, order: Order, finder?: Sheet) {
  const { store, place, chance } = context;
  const { game, edition, setting = store.channels.lastSetting(place) ?? DEFAULT_SETTING } = order;
  if (edition && !('edition' in FIELDS[game]))
    throw new Refusal(`Curio plays one edition of ${MODELS[game].title}. Leave that option out.`);
  const { purposeId, purposesToForget, name, definition, impression, suggestedSkills, puzzle } = invent(
    inventions(setting),
    {
      game,
      edition: edition ?? store.channels.settings(place).edition,
      finder,
      metPurposeIds: store.campaign.metPurposes(place.spaceId),
      takenNameKeys: store.artifacts.keysInSpace(place.spaceId),
    },
    seededDice(chance.seed()),
  );
  store.channels.setLastSetting(place, setting);
  for (const id of purposesToForget) store.campaign.forget(place.spaceId, id);
  store.campaign.meet(place.spaceId, purposeId);
  const fields = tidyDefinition(game, {
    ...definition,
    edition,
    setting,
    impression,
    'suggested-skills': suggestedSkills,
  });
  return { blueprint: { name, game, revealed: true, definition: fields }, puzzle };
}

/** For a GM, who answers in Curio's place, and so needs no puzzle. */
export const inventArtifact = (context: Context, order: Order): Blueprint => commission(context, order).blueprint;

export function discover(context: Context, order: Order): Artifact {
  if (!mayStartArtifacts(context)) {
    throw new Refusal(
      'Quick play is off here, so only a GM can bring in an artifact. Try another channel, or a DM with Curio.',
    );
  }
  checkRoom(context, 1);
  const { blueprint, puzzle } = commission(context, order, activeCharacter(context)?.sheet ?? BLANK_SHEET);
  const found = addArtifact(context, blueprint, 'sealed');
  context.store.artifacts.setPuzzle(found.id, puzzle);
  // Whoever found it, an undo meant for this must not take back an earlier roll unasked.
  noteLastingAct(context);
  return { ...found, puzzle };
}

export const unplayedMystery = (context: Context, { game, setting }: Order): Artifact | undefined =>
  artifactsHere(context)
    .filter((each) => each.kind === 'sealed' && each.game === game && !context.store.actions.last(each.id))
    .map((each) => load(context, each))
    .find(({ definition }) => !setting || definition.setting === setting);
