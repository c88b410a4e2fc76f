import type { APIAttachment } from 'discord.js';
import { APPLICATION_ID, BOT_USER, userPayload } from '../../../src/practice/loopback/application.ts';
import type { Exchange } from '../../../src/practice/loopback/exchange.ts';
import type { Described, OptionValues } from '../../../src/practice/loopback/input.ts';
import type { Message } from '../../../src/practice/loopback/message.ts';
import { type Place, placePayload } from '../../../src/practice/loopback/place.ts';
import { Part } from '../../../src/practice/loopback/protocol.ts';
import { enabled, Seat } from '../../../src/practice/loopback/seat.ts';
import { rolePayload } from './guild.ts';

/** Anywhere that Curio can be used. With no `guildId` it is a DM. */
export interface AnyPlace extends Place {
  /** `type` is 0 for text (the default), 1 a DM, 2 voice, 3 a group DM, 11 a thread. */
  channel: { id: string; type?: number; parentId?: string };
  /** The user has installed the app, and the server has not. */
  userInstall?: boolean;
  /** The user lacks Use External Apps, so Discord makes every reply to their own install private. */
  barsExternalApps?: boolean;
  /** The most bytes that the bot is told that it may attach. */
  fileLimit?: number;
}

const GROUP_DM = 3;
const THREADS = [10, 11, 12];
const Context = { server: 0, botDm: 1, otherDm: 2 } as const;

export const isUserInstall = ({ userInstall = false, channel }: AnyPlace): boolean =>
  userInstall || channel.type === GROUP_DM;

function contextOf(place: AnyPlace): number {
  if (place.guildId) return Context.server;
  return isUserInstall(place) ? Context.otherDm : Context.botDm;
}

const threadFields = (ownerId: string) => ({
  owner_id: ownerId,
  thread_metadata: {
    archived: false,
    locked: false,
    auto_archive_duration: 1440,
    archive_timestamp: new Date().toISOString(),
  },
});

/** A seat in a thread, a DM or a user install too. */
export class StrictSeat extends Seat {
  declare readonly place: AnyPlace;

  override async command(path: string, values?: OptionValues): Promise<Exchange> {
    const command = this.discord.commands.find(({ name }) => name === path.split(' ')[0]);
    const { contexts, integration_types: installs = [0] } = command ?? {};
    const isOffered =
      (contexts?.includes(contextOf(this.place)) ?? true) && installs.includes(isUserInstall(this.place) ? 1 : 0);
    if (command && !isOffered) throw new Error(`/${path} is not offered here.`);
    return super.command(path, values);
  }

  /** Picks the option with this value or label, in whichever menu has it. */
  async choose(message: Message, wanted: string): Promise<Exchange> {
    for (const { custom_id = '', options = [] } of enabled(message, Part.stringSelect)) {
      const option = options.find(({ value }) => value === wanted) ?? options.find(({ label }) => label === wanted);
      if (option) return this.component(message, custom_id, [option.value]);
    }
    throw new Error(`No menu offers "${wanted}".`);
  }

  override describe(value: APIAttachment | { user: string } | { role: string }): Described {
    if ('role' in value) return { id: value.role, details: { roles: rolePayload(value.role) } };
    const { id, details } = super.describe(value);
    if (id === APPLICATION_ID) details.users = BOT_USER;
    if (!this.place.guildId) delete details.members;
    return { id, details };
  }

  protected override placeFields(): object {
    const { place } = this;
    const { id, type, parentId = null } = place.channel;
    const { guild_id, guild, guild_locale, member, channel, ...common } = placePayload(place);
    const anywhere = {
      ...common,
      context: contextOf(place),
      attachment_size_limit: place.fileLimit ?? common.attachment_size_limit,
      ...(isUserInstall(place) && { authorizing_integration_owners: { 1: place.user.id } }),
    };
    const user = userPayload(place.user);
    if (!guild_id) return { ...anywhere, user, channel: { id, type: type ?? 1, flags: 0, recipients: [user] } };
    const thread = THREADS.includes(type ?? 0) && threadFields(user.id);
    const inServer = { ...channel, type: type ?? 0, parent_id: parentId, ...thread };
    return { ...anywhere, guild_id, guild, guild_locale, member, channel: inServer };
  }
}
