import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  type ModalSubmitComponent,
  PermissionFlagsBits,
} from 'discord.js';
import { readControlId } from '../cards/controls.ts';
import { LEFT_BLANK } from '../cards/form.ts';
import type { Context, Place, User } from '../game/context.ts';
import type { RawValues } from './definitions.ts';

/** What was asked for: a command's path, such as `enigma try`, or a control's name and arguments. */
export interface Call {
  isCommand: boolean;
  route: string;
  args: string[];
  values: RawValues;
}

/**
 * An interaction as plain data. It is read from Discord's payload, because with no intents discord.js's own objects
 * lack the member's roles and the thread's parent.
 */
export interface Request extends Pick<Context, 'user' | 'place' | 'source'> {
  id: string;
  call: Call;
  /** The option being typed, for autocomplete. */
  focused?: string;
  /** What was written in a form, by input. Blanks, choices and files are left out. */
  typed?: [id: string, text: string][];
  /** The size of the files that came with it. */
  uploadBytes: number;
}

const THREADS = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];
const MANAGES_SERVER = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

function userOf({ member, user = member?.user }: APIInteraction): User {
  return {
    id: user?.id ?? '',
    name: member?.nick ?? user?.global_name ?? user?.username ?? '',
    roles: member?.roles ?? [],
    managesServer: (BigInt(member?.permissions ?? 0) & MANAGES_SERVER) !== 0n,
  };
}

function placeOf({ channel, channel_id, guild_id }: APIInteraction): Place {
  const channelId = channel?.id ?? channel_id ?? '';
  const inThread = channel !== undefined && THREADS.includes(channel.type) && 'parent_id' in channel;
  return { channelId, spaceId: guild_id ?? channelId, parentId: (inThread && channel.parent_id) || null };
}

function resolve(type: ApplicationCommandOptionType, value: unknown, resolved?: APIInteractionDataResolved): unknown {
  const id = String(value);
  if (type === ApplicationCommandOptionType.Attachment) return resolved?.attachments?.[id];
  if (type === ApplicationCommandOptionType.Mentionable)
    return { kind: resolved?.roles?.[id] ? 'role' : 'user', id, mentionable: resolved?.roles?.[id]?.mentionable };
  return value;
}

type CommandUse = APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction;

function readCommand({ data }: CommandUse): Pick<Request, 'call' | 'focused'> {
  const [first] = data.options ?? [];
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const options = ((subcommand ?? data).options ?? []).filter((option) => 'value' in option);
  const values = Object.fromEntries(
    options.map(({ name, type, value }) => [name, resolve(type, value, data.resolved)]),
  );
  return {
    call: { isCommand: true, route: subcommand ? `${data.name} ${subcommand.name}` : data.name, args: [], values },
    focused: options.find((option) => 'focused' in option && option.focused)?.name,
  };
}

function readControl(customId: string, values: RawValues): Pick<Request, 'call'> {
  const { name, args } = readControlId(customId);
  return { call: { isCommand: false, route: name, args, values } };
}

function answerTo(input: ModalSubmitComponent, resolved?: APIInteractionDataResolved): unknown {
  switch (input.type) {
    case ComponentType.FileUpload:
      return resolved?.attachments?.[input.values?.[0] ?? ''];
    case ComponentType.Checkbox:
      return input.value ? 'yes' : 'no';
    case ComponentType.RadioGroup:
      return input.value === LEFT_BLANK ? '' : input.value;
    default:
      return 'values' in input ? input.values?.[0] : input.value;
  }
}

function readForm({ data }: APIModalSubmitInteraction): Pick<Request, 'call' | 'typed'> {
  const inputs = data.components.flatMap((part) => (part.type === ComponentType.Label ? part.component : []));
  const values = Object.fromEntries(inputs.map((input) => [input.custom_id, answerTo(input, data.resolved) ?? '']));
  const written = inputs.filter((input) => input.type === ComponentType.TextInput).filter(({ value }) => value?.trim());
  return { ...readControl(data.custom_id, values), typed: written.map(({ custom_id, value }) => [custom_id, value]) };
}

function readCall(interaction: APIInteraction): Pick<Request, 'call' | 'focused' | 'typed'> {
  switch (interaction.type) {
    case InteractionType.MessageComponent: {
      const { data } = interaction;
      const choice = 'values' in data ? data.values[0] : undefined;
      // An entry of a menu of controls stands for the button with that id.
      if (data.custom_id === 'more') return readControl(String(choice), {});
      return readControl(data.custom_id, choice === undefined ? {} : { choice });
    }
    case InteractionType.ModalSubmit:
      return readForm(interaction);
    default:
      // The gateway carries no pings, and Curio has only slash commands.
      return readCommand(interaction as CommandUse);
  }
}

function uploadBytesOf({ data }: APIInteraction): number {
  const { attachments = {} } = (data as { resolved?: APIInteractionDataResolved }).resolved ?? {};
  return Object.values(attachments).reduce((sum, { size }) => sum + size, 0);
}

export function readRequest(interaction: APIInteraction): Request {
  const { id, message } = interaction;
  const source = message && {
    isPublic: ((message.flags ?? 0) & MessageFlags.Ephemeral) === 0,
    postedAt: Date.parse(message.timestamp),
    // A card's news comes before any mentions.
    hasNews: message.content !== '' && !message.content.startsWith('<@'),
  };
  return {
    id,
    user: userOf(interaction),
    place: placeOf(interaction),
    source,
    uploadBytes: uploadBytesOf(interaction),
    ...readCall(interaction),
  };
}
