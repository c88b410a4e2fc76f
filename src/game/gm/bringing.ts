import type { Artifact, Listing } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { nameKey } from '../../rules/names.ts';
import { artifactsNamed, checkRoom, load, relist } from '../artifacts.ts';
import type { Context } from '../context.ts';
import { confirm } from '../interruptions.ts';
import { matching, onlyOne, referenceTo } from '../lookup.ts';
import { checkNameIsFree, namesakes, prepare } from './preparation.ts';
import { hadIt, requireOrBecomeGm, runs } from './rights.ts';

/** The user's copies, but for those of what they run here. A GM of the original gets that as it now stands. */
export function copiesToBring(context: Context) {
  const { store, user, place } = context;
  const written = store.artifacts.writtenBy(user.id);
  const channels = [...new Set(written.map(({ channelId }) => channelId))];
  const channelsRun = new Set(channels.filter((channelId) => runs(context, { channelId, onHold: false })));
  const isTheirs = (each: Listing) =>
    each.channelId ? !each.onHold && channelsRun.has(each.channelId) : hadIt(context, each);
  const originals = new Map(written.filter(isTheirs).map((each) => [each.id, each]));
  return store.writing.copiesOf(user.id).flatMap(({ id, game, spaceId, name }) => {
    const original = originals.get(id);
    if (original?.channelId === place.channelId) return [];
    return { id, game, spaceId, name: original?.name ?? name, key: original?.key ?? nameKey(name), original };
  });
}

function move(context: Context, original: Listing, isAgreed: boolean): Artifact {
  const { id, name } = original;
  checkNameIsFree(context, name);
  checkRoom(context, 1);
  // It may have been tried out in private, or played by another group. Even a mishap tells a secret, in its history.
  if (!isAgreed && context.store.events.anyShown(id)) {
    const when = original.revealed ? '' : ', once it is revealed';
    const prompt = `This shows everyone here all that has happened and been learnt at ${name}${when}. For a fresh copy instead, add keep-progress:False.`;
    confirm(context, prompt, 'Bring it with its progress', { artifact: referenceTo(original) });
  }
  context.store.channels.add(context.place);
  const revealed = original.revealed && namesakes(context, name).length === 0;
  return relist(context, { ...load(context, original), channelId: context.place.channelId, revealed, onHold: false });
}

/** Within a server, a GM of both channels moves the original. Anyone else who wrote in it gets a new artifact. */
export function bring(context: Context, name: string, keepProgress?: boolean): { artifact: Artifact; moved: boolean } {
  const { store, user, place } = context;
  requireOrBecomeGm(context);
  const copy = onlyOne(matching(copiesToBring(context), name), 'of your artifacts');
  if (!copy) {
    const [here] = artifactsNamed(context, name);
    if (here) throw new Refusal(`${here.name} is already here.`);
    throw new Refusal(`You have written in no artifact called ${name}. Pick one from the list as you type.`);
  }
  const { id, game, original } = copy;
  if (original?.spaceId === place.spaceId && keepProgress !== false)
    return { artifact: move(context, original, keepProgress === true), moved: true };

  const definition = original ? load(context, original).definition : store.writing.textOfCopy(user.id, id);
  // The copy of a deleted artifact becomes the new one's, so that it can be deleted in its turn.
  if (!store.artifacts.find(id)) store.writing.release(user.id, id);
  return { artifact: prepare(context, { name: copy.name, game, revealed: false, definition }), moved: false };
}
