import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  DiscordAPIError,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from '../log.ts';
import { isRecord } from '../model/kinds.ts';
import type { CommandIds } from './command-links.ts';
import type { Action, Command } from './definitions.ts';

const OPTION_TYPES: Record<string, OptionType> = {
  attachment: OptionType.Attachment,
  mentionable: OptionType.Mentionable,
  boolean: OptionType.Boolean,
  integer: OptionType.Integer,
  number: OptionType.Number,
};

const optionsOf = ({ options }: Action) =>
  Object.entries(options).map(([name, { kind, description, required, suggest, resolved }]) => ({
    name,
    description,
    required,
    type: OPTION_TYPES[resolved ?? kind.schema.type] ?? OptionType.String,
    min_value: kind.schema.minimum,
    max_value: kind.schema.maximum,
    choices: kind.schema.enum?.map((value) => ({ name: value, value })),
    autocomplete: suggest && !kind.schema.enum,
  }));

const described = (name: string, action: Action) => ({
  name,
  description: action.description,
  options: optionsOf(action),
});

const subcommand = ([name, action]: [string, Action]) => ({ type: OptionType.Subcommand, ...described(name, action) });

const toDefinition = ({ name, ...command }: Command) => ({
  type: ApplicationCommandType.ChatInput,
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
  ...('action' in command
    ? described(name, command.action)
    : { name, description: command.description, options: Object.entries(command.subcommands).map(subcommand) }),
});

const MEANINGFUL_KEYS =
  'name description type required autocomplete choices value min_value max_value options contexts integration_types'.split(
    ' ',
  );

/** Discord adds ids to what it is sent and drops the defaults, so only what we set is compared. */
function fingerprint(commands: { name: string }[]): string {
  const sorted = commands.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify(sorted, (_, value: unknown) => {
    if (!isRecord(value)) return value;
    const isSet = (each: unknown) => each !== false && each !== null && !(Array.isArray(each) && each.length === 0);
    return Object.fromEntries(MEANINGFUL_KEYS.map((key) => [key, value[key]]).filter(([, each]) => isSet(each)));
  });
}

/** Returns whether anything had changed. */
async function register(rest: REST, applicationId: string, commands: Command[], ids: CommandIds): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  function noteIds(answer: unknown): APIApplicationCommand[] {
    const listed = answer as APIApplicationCommand[];
    for (const { name, id } of listed) ids.set(name, id);
    return listed;
  }
  const registered = noteIds(await rest.get(route));
  // Discord adds this one when Activities are on, and refuses a list that leaves it out.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const definitions = commands.map(toDefinition);
  if (fingerprint(registered) === fingerprint([...definitions, ...entryPoints])) return false;
  const put = (own: object[]) => rest.put(route, { body: [...own, ...entryPoints] }).then(noteIds);
  try {
    await put(definitions);
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType))
      throw error;
    // The application has User Install switched off. Unsaid, the install types are those that it allows.
    await put(definitions.map((each) => ({ ...each, integration_types: undefined })));
  }
  return true;
}

const MILLISECONDS_BEFORE_RETRY = { first: 1000, longest: 15 * 60 * 1000 };

/** Resolves after the first try. The commands that Discord already has still work, so a failure is only tried again. */
export function registerCommands(
  client: Client<true>,
  commands: Command[],
  ids: CommandIds,
  logger: Logger,
): Promise<void> {
  async function attempt(pause: number): Promise<void> {
    if (!client.isReady()) return;
    try {
      if (await register(client.rest, client.application.id, commands, ids)) logger.info('Registered the commands');
    } catch (error) {
      logger.warn({ error }, 'Discord did not take the commands, so new ones are missing; trying again soon');
      setTimeout(attempt, pause, Math.min(pause * 4, MILLISECONDS_BEFORE_RETRY.longest)).unref();
    }
  }
  return attempt(MILLISECONDS_BEFORE_RETRY.first);
}
