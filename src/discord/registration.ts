import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from '@discordjs/builders';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  DiscordAPIError,
  InteractionContextType,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import type { Logger } from '../log.ts';
import { isRecord } from '../model/kinds.ts';
import type { CommandIds } from './command-links.ts';
import type { Action, Command, Option } from './definitions.ts';

type Builder = Pick<
  SlashCommandSubcommandBuilder | SlashCommandBuilder,
  | 'addAttachmentOption'
  | 'addMentionableOption'
  | 'addBooleanOption'
  | 'addIntegerOption'
  | 'addNumberOption'
  | 'addStringOption'
>;

interface OptionBuilder<Self> {
  setName(name: string): Self;
  setDescription(description: string): Self;
  setRequired(required: boolean): Self;
}

function addOption(builder: Builder, name: string, { kind, description, required, suggest, resolved }: Option): void {
  const { type, enum: choices, minimum = 0, maximum = 0 } = kind.schema;
  const base = <B extends OptionBuilder<B>>(option: B): B =>
    option
      .setName(name)
      .setDescription(description)
      .setRequired(required ?? false);

  if (resolved === 'attachment') builder.addAttachmentOption(base);
  else if (resolved === 'mentionable') builder.addMentionableOption(base);
  else if (type === 'boolean') builder.addBooleanOption(base);
  else if (type === 'integer') builder.addIntegerOption((each) => base(each).setMinValue(minimum).setMaxValue(maximum));
  else if (type === 'number') builder.addNumberOption((each) => base(each).setMinValue(minimum).setMaxValue(maximum));
  else if (choices)
    builder.addStringOption((each) => base(each).addChoices(choices.map((value) => ({ name: value, value }))));
  else builder.addStringOption((each) => base(each).setAutocomplete(suggest !== undefined));
}

function fill<B extends SlashCommandBuilder | SlashCommandSubcommandBuilder>(
  builder: B,
  name: string,
  action: Action,
): B {
  builder.setName(name).setDescription(action.description);
  for (const [optionName, option] of Object.entries(action.options)) addOption(builder, optionName, option);
  return builder;
}

function toDefinition(command: Command): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const builder = new SlashCommandBuilder()
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel);
  if ('action' in command) return fill(builder, command.name, command.action).toJSON();

  builder.setName(command.name).setDescription(command.description);
  for (const [name, action] of Object.entries(command.subcommands))
    builder.addSubcommand((each) => fill(each, name, action));
  return builder.toJSON();
}

const MEANINGFUL_KEYS =
  'name description type required autocomplete choices value min_value max_value options contexts integration_types'.split(
    ' ',
  );

/** Discord adds ids to what it is sent and drops the defaults, so only what we set is compared. */
function fingerprint(commands: { name: string }[]): string {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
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
