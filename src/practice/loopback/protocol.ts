import type { APIApplicationCommandOptionChoice, APISelectMenuOption } from 'discord.js';

// Discord's numbers, spelled out here so that the loopback shares no code with the client that it checks.

export const InteractionKind = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

export const Callback = { message: 4, defer: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 } as const;

export const Flag = { suppressEmbeds: 1 << 2, ephemeral: 1 << 6, loading: 1 << 7, silent: 1 << 12 } as const;

export const Part = {
  row: 1,
  button: 2,
  stringSelect: 3,
  textInput: 4,
  textDisplay: 10,
  label: 18,
  fileUpload: 19,
  radioGroup: 21,
  checkboxGroup: 22,
  checkbox: 23,
} as const;

export const OptionKind = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

export const FILE_SIZE_LIMIT = 10 * 2 ** 20;
export const CALLBACK_DEADLINE_MS = 3000;
export const TOKEN_LIFE_MS = 15 * 60_000;

// One loose shape for each family, because the rules must also describe bodies that are wrong.

export interface Component {
  type: number;
  custom_id?: string;
  label?: string;
  description?: string;
  content?: string;
  style?: number;
  url?: string;
  emoji?: unknown;
  disabled?: boolean;
  required?: boolean;
  default?: boolean;
  placeholder?: string;
  value?: string;
  min_length?: number;
  max_length?: number;
  min_values?: number;
  max_values?: number;
  options?: APISelectMenuOption[];
  components?: Component[];
  component?: Component;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

export type Choice = APIApplicationCommandOptionChoice;

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface Command {
  id?: string;
  version?: string;
  type?: number;
  name: string;
  description?: string;
  options?: CommandOption[];
  default_member_permissions?: string | null;
  contexts?: number[] | null;
  integration_types?: number[];
}

/** Every component in a tree, parents first. */
export const flatten = (components: readonly Component[]): Component[] =>
  components.flatMap((part) => [part, ...flatten(part.component ? [part.component] : (part.components ?? []))]);

export const isBranch = ({ type }: CommandOption): boolean =>
  type === OptionKind.subcommand || type === OptionKind.group;
