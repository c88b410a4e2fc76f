// What passes between the practice table's server and its page.
import type { APIEmbed } from 'discord.js';
import type { Choice, Command, Component, Modal } from './loopback/protocol.ts';

export interface Person {
  id: string;
  name: string;
}

export interface Setup {
  people: Person[];
  firstSeat: string;
  commands: readonly Command[];
}

export interface PostFile {
  name: string;
  description?: string;
  size: number;
  url: string;
}

/** A message as one seat sees it. */
export interface Post {
  id: string;
  timestamp: string;
  ephemeral: boolean;
  loading: boolean;
  mentionsMe: boolean;
  /** Who caused it, and with which command unless it was a button. */
  cause: { name: string; command?: string };
  content: string;
  embeds: APIEmbed[];
  components: Component[];
  files: PostFile[];
}

export type Values = Record<string, string | number | boolean | { user: string }>;

export type Act =
  | { kind: 'command'; path: string; values: Values }
  | { kind: 'autocomplete'; path: string; values: Values; focused: string }
  | { kind: 'component'; messageId: string; customId: string; values?: string[] }
  | { kind: 'submit'; formId: string; values: Record<string, string | string[]> }
  | { kind: 'dismiss'; messageId: string };

export interface Form extends Modal {
  id: string;
}

export interface Outcome {
  error?: string;
  form?: Form;
  choices?: Choice[];
}
