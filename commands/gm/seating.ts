import { settingsCard, stillGmIn, unpingableRole } from '../../src/cards/gm/table.ts';
import { gmAnnouncement, type Message } from '../../src/cards/message.ts';
import { type Options, option, required, type Values } from '../../src/discord/definitions.ts';
import type { Context } from '../../src/game/context.ts';
import { addGm, claim, gmsOf, removeGm } from '../../src/game/gm/rights.ts';
import { changeSettings } from '../../src/game/gm/settings.ts';
import { FIELDS } from '../../src/model/fields.ts';
import { flag, integer, isRecord, type Kind } from '../../src/model/kinds.ts';
import { Refusal } from '../../src/refusal.ts';
import type { Gm } from '../../src/store/channels.ts';
import { lastingAction } from '../options.ts';

const userOrRole: Kind<Gm & { unpingable: boolean }> = {
  expected: 'a user or a role',
  schema: { type: 'object' },
  read: (raw) =>
    isRecord(raw)
      ? { kind: raw.kind === 'role' ? 'role' : 'user', id: String(raw.id), unpingable: raw.mentionable === false }
      : undefined,
};

const who = required({ ...option(userOrRole, 'A user or a role'), resolved: 'mentionable' });

const scope = {
  'whole-forum': option(flag, 'In a forum post or a thread: do it for its whole forum or channel. Default false.'),
};

/** A forum takes no commands of its own, so they are given from one of its posts. */
function scoped(context: Context, values: Values<typeof scope>): Context {
  const { parentId, spaceId } = context.place;
  if (!values['whole-forum']) return context;
  if (!parentId) throw new Refusal('whole-forum is for a forum post or a thread. Leave it out here.');
  return { ...context, place: { channelId: parentId, spaceId, parentId: null } };
}

/** Every change of this channel's GMs is announced, so these answer only when there is more to say. */
const changingGms = <O extends Options>(
  description: string,
  options: O,
  change: (context: Context, values: Values<O>) => Message[],
) =>
  lastingAction(description, { ...options, ...scope }, (context, values) => {
    const target = scoped(context, values as Values<typeof scope>);
    const more = change(target, values as Values<O>);
    return target === context ? more : [gmAnnouncement(gmsOf(target), `<#${target.place.channelId}>`), ...more];
  });

export const seating = {
  claim: changingGms('Become this channel’s GM', {}, (context) => {
    claim(context);
    return [];
  }),

  add: changingGms('Make a user or a role a GM here too', { who }, (context, values) => {
    addGm(context, values.who);
    return values.who.unpingable ? [unpingableRole()] : [];
  }),

  remove: changingGms('Stop a user or a role being a GM here', { who }, (context, values) => {
    const threads = removeGm(context, values.who);
    return threads.length > 0 ? [stillGmIn(threads)] : [];
  }),

  settings: lastingAction(
    'See or change this channel’s settings',
    {
      'quick-play': option(flag, 'Whether players may start or discover artifacts here'),
      'rolls-per-day': option(integer(0, 1000), 'For each player at each artifact. 0 is no limit.'),
      'pause-on-harm': option(flag, 'Whether an injury, a discharge or its destruction locks an artifact'),
      edition: option(FIELDS.exp.edition.kind, 'The edition of EXP that new artifacts get. Default classic.'),
      ...scope,
    },
    (context, values) => {
      const { 'quick-play': quickPlay, 'rolls-per-day': rollsPerDay, 'pause-on-harm': pauseOnHarm, edition } = values;
      return settingsCard(changeSettings(scoped(context, values), { quickPlay, rollsPerDay, pauseOnHarm, edition }));
    },
  ),
};
