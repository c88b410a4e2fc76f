import type { Artifact, Listing } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { artifactsNamed, checkRoom, load } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { confirm } from '../interruptions.ts';
import { matching, onlyOne } from '../lookup.ts';
import { checkNameIsFree, namesakes } from './preparation.ts';
import { asPreparer, ownPrepared, requirePreparer } from './rights.ts';

export const preparedElsewhere = (context: Context): Listing[] =>
  ownPrepared(context).filter(({ channelId }) => channelId !== context.place.channelId);

export function bring(context: Context, name: string, keepProgress: boolean | undefined): Artifact {
  const { store, place } = context;
  requirePreparer(context);
  const listing = onlyOne(matching(preparedElsewhere(context), name), 'of your artifacts');
  if (!listing) {
    const isHere = artifactsNamed(context, name).length > 0;
    throw new Refusal(
      isHere
        ? `${name} is already here.`
        : `You have prepared no artifact called ${name} elsewhere. Pick one from the list as you type.`,
    );
  }
  checkNameIsFree(context, listing.name);
  checkRoom(context, 1);

  const sameSpace = listing.spaceId === place.spaceId;
  if (!sameSpace && keepProgress !== false && store.actions.last(listing.id)) {
    confirm(
      context.consent,
      `Progress cannot follow ${listing.name} from another server or a DM, because characters stay where they were made.`,
      'Bring it and erase its progress',
    );
  }
  if (!sameSpace || keepProgress === false) store.erase.play(listing.id);
  store.channels.add(place);
  const revealed = listing.revealed && namesakes(context, listing.name).length === 0;
  store.artifacts.save({
    ...listing,
    ...asPreparer(context),
    spaceId: place.spaceId,
    channelId: place.channelId,
    revealed,
  });
  return load(context, listing);
}
