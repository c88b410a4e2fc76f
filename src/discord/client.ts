import {
  type APIInteraction,
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  PermissionFlagsBits,
} from 'discord.js';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';

/** Interactions need no intent, and carry all that Curio reads, so nothing is subscribed to. */
export const createClient = (apiUrl: string): Client =>
  new Client({
    intents: [],
    shards: 'auto',
    // Discord exempts an interaction's follow-ups and edits from the global limit, but discord.js would hold them to it.
    rest: { api: apiUrl, globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000 },
  });

/** Curio reads payloads raw, so they are taken before discord.js builds, and caches, objects that nothing would use. */
export function takeInteractions(client: Client, receive: (interaction: APIInteraction) => void): void {
  client.on(Events.Raw, (packet: GatewayDispatchPayload) => {
    if (packet.t === GatewayDispatchEvents.Ready) packet.d.guilds = [];
    if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
    receive(packet.d);
    Object.assign(packet, { t: null });
  });
}

/** discord.js retries a lost gateway twice a second and says nothing, so each outage is logged once. */
export function logConnection(client: Client, logger: Logger): void {
  const down = new Set<number>();
  const up = (shard: number) => down.delete(shard) && logger.info({ shard }, 'The gateway is back');
  client.on(Events.ShardReconnecting, (shard) => {
    if (!down.has(shard)) logger.warn({ shard }, 'The gateway is down; reconnecting');
    down.add(shard);
  });
  client.on(Events.ShardResume, up).on(Events.ShardReady, up);
  client.on(Events.ShardError, (error, shard) => logger.warn({ error, shard }, 'The gateway failed'));
  client.on(Events.Error, (error) => logger.error({ error }, 'The Discord client failed'));
}

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  const ready = new Promise<Client<true>>((resolve) => client.once('clientReady', resolve));
  try {
    await client.login(token);
  } catch (error) {
    if (error instanceof DiscordjsError && error.code === DiscordjsErrorCodes.TokenInvalid) {
      throw new Refusal(
        'Discord refused DISCORD_TOKEN, so reset it on the Bot page of the developer portal and use the new one.',
      );
    }
    const cause = (error as Error).message || (error as NodeJS.ErrnoException).code;
    throw new Refusal(
      `Curio could not connect to ${client.options.rest?.api} (${cause}), so check the network and DISCORD_API_URL.`,
    );
  }
  return ready;
}

/** Replies need no permissions, but Discord judges an edit's embeds and files by the bot's. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(PermissionFlagsBits.EmbedLinks | PermissionFlagsBits.AttachFiles),
  });
  // Not discord.js's own link, which would point at a REST proxy.
  return `https://discord.com/oauth2/authorize?${query}`;
}
