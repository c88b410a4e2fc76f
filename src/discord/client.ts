import {
  type APIInteraction,
  Client,
  DiscordjsError,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  PermissionFlagsBits,
  REST,
  type RESTOptions,
  type ResponseLike,
  SnowflakeUtil,
} from 'discord.js';
import { Agent, type Dispatcher } from 'undici';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';

/** Longer than a table's pauses. By default it is four seconds, and nearly every click would pay for a TLS handshake. */
const MILLISECONDS_KEPT_IDLE = 5 * 60_000;
/** TCP's own probes stop a home router from forgetting an idle connection, and find one that has died unannounced. */
const MILLISECONDS_BEFORE_PROBES = 15_000;
/** Enough to upload 10 MiB at 2 Mbit/s. */
const MILLISECONDS_FOR_A_REPLY = 45_000;

/** Gives discord.js only what it reads of a response. Its own way makes a whole one, at a tenth of a roll's work. */
const requestsOver =
  (agent: Agent): RESTOptions['makeRequest'] =>
  async (url, { method, headers, body, signal }) => {
    const pathAt = url.indexOf('/', 'https://'.length);
    const request = { origin: url.slice(0, pathAt), path: url.slice(pathAt), method, headers, body, signal };
    const response = await agent.request(request as Dispatcher.RequestOptions);
    const header = (name: string) => response.headers[name.toLowerCase()] ?? null;
    return {
      status: response.statusCode,
      ok: response.statusCode < 300,
      headers: { get: header, has: (name: string) => header(name) !== null },
      json: () => response.body.json(),
      arrayBuffer: () => response.body.arrayBuffer(),
    } as ResponseLike;
  };

export function createClient(api: string) {
  const agent = new Agent({
    keepAliveTimeout: MILLISECONDS_KEPT_IDLE,
    connect: { keepAliveInitialDelay: MILLISECONDS_BEFORE_PROBES },
  });
  return {
    /** Interactions need no intent, and carry all that Curio reads, so nothing is subscribed to. */
    client: new Client({ intents: [], shards: 'auto', rest: { api, agent } }),
    /** Discord exempts replies from the global limit. The responder does their retries, since it has to count them. */
    replies: new REST({
      api,
      makeRequest: requestsOver(agent),
      retries: 0,
      timeout: MILLISECONDS_FOR_A_REPLY,
      globalRequestsPerSecond: Infinity,
      handlerSweepInterval: 60_000,
    }),
    hangUp: () => agent.destroy(),
  };
}

/**
 * Curio reads payloads raw, so they are taken before discord.js builds, and caches, objects that nothing would use.
 * `age` is in milliseconds. It is 0 but for what a resumed gateway has kept, so a wrong clock can misjudge only those.
 */
export function takeInteractions(client: Client, receive: (interaction: APIInteraction, age: number) => void): void {
  const catchingUp = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => catchingUp.add(shard));
  client.on(Events.Raw, (packet: GatewayDispatchPayload, shard: number) => {
    if (packet.t === GatewayDispatchEvents.Ready) packet.d.guilds = [];
    if (packet.t === GatewayDispatchEvents.Ready || packet.t === GatewayDispatchEvents.Resumed)
      catchingUp.delete(shard);
    if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
    receive(packet.d, catchingUp.has(shard) ? Math.max(0, Date.now() - SnowflakeUtil.timestampFrom(packet.d.id)) : 0);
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
