// What passes between the practice table's server and its page.
import type { APIEmbed } from 'discord.js';
import type { Choice, Command, Component, Modal } from './loopback/protocol.ts';

/** A person or a channel. */
export interface Named {
  id: string;
  name: string;
}

export interface Setup {
  people: Named[];
  firstSeat: Named;
  channels: [Named, ...Named[]];
  commands: readonly Command[];
}

export interface PostFile {
  name: string;
  description?: string;
  size: number;
  url: string;
  /** Of a picture, so that the page does not shift when it loads. */
  dimensions?: { width: number; height: number };
}

/** A message as one seat sees it. */
export interface Post {
  id: string;
  timestamp: string;
  ephemeral: boolean;
  loading: boolean;
  mentionsMe: boolean;
  causedByMe: boolean;
  /** Who caused it, and with which command unless it was a button. */
  cause: { name: string; command?: string };
  content: string;
  embeds: APIEmbed[];
  components: Component[];
  files: PostFile[];
}

export type Values = Record<string, string | number | boolean | { user: string }>;

export type FormValues = Record<string, string[]>;

/** The page holds an open form and sends it back, so that it outlasts a restart. */
export interface Form {
  modal: Modal;
  /** The message that it was opened from. */
  messageId?: string;
}

export type Act =
  | { kind: 'command'; path: string; values: Values }
  | { kind: 'autocomplete'; path: string; values: Values; focused: string }
  | { kind: 'component'; messageId: string; customId: string; values?: string[] }
  | ({ kind: 'submit'; values: FormValues } & Form)
  | { kind: 'dismiss'; messageId: string }
  | { kind: 'start-over' };

export interface Outcome {
  /** Why it did not reach the bot. */
  error?: string;
  /** The bot saved nothing and answered only with a private remark, as it does when it refuses. */
  fruitless?: boolean;
  form?: Form;
  choices?: Choice[];
}
