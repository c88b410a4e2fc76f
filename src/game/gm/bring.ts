import type { Artifact, Listing } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { artifactsNamed, checkRoom, load } from '../artifacts.ts';
import { confirm } from '../interruptions.ts';
import { matching, onlyOne } from '../lookup.ts';
import type { Turn } from '../turn.ts';
import { checkNameIsFree, namesakes } from './preparation.ts';
import { asPreparer, ownPrepared, requirePreparer } from './rights.ts';

export const preparedElsewhere = (turn: Turn): Listing[] =>
  ownPrepared(turn).filter(({ channelId }) => channelId !== turn.place.channelId);

export function bring(turn: Turn, name: string, keepProgress: boolean | undefined): Artifact {
  const { store, place } = turn;
  requirePreparer(turn);
  const listing = onlyOne(matching(preparedElsewhere(turn), name), 'of your artifacts');
  if (!listing) {
    const isHere = artifactsNamed(turn, name).length > 0;
    throw new Refusal(
      isHere
        ? `${name} is already here.`
        : `You have prepared no artifact called ${name} elsewhere. Pick one from the list as you type.`,
    );
  }
  checkNameIsFree(turn, listing.name);
  checkRoom(turn, 1);

  const sameSpace = listing.spaceId === place.spaceId;
  if (!sameSpace && keepProgress !== false && store.actions.last(listing.id)) {
    confirm(
      turn.consent,
      `Progress cannot follow ${listing.name} from another server or a DM, because characters stay where they were made.`,
      'Bring it and erase its progress',
    );
  }
  if (!sameSpace || keepProgress === false) store.erase.play(listing.id);
  store.channels.add(place);
  const revealed = listing.revealed && namesakes(turn, listing.name).length === 0;
  store.artifacts.save({
    ...listing,
    ...asPreparer(turn),
    spaceId: place.spaceId,
    channelId: place.channelId,
    revealed,
  });
  return load(turn, listing);
}
