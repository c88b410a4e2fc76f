import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';
import type { Gm } from '../game/context.ts';
import type { CardId } from '../model/state.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Attachment {
  name: string;
  contentType: string;
  data: Buffer;
  description?: string;
}

export interface Message {
  content?: string;
  embed?: APIEmbed;
  rows?: Row[];
  file?: Attachment;
  /** The only users and roles that may be pinged. */
  mentions?: Gm[];
  private?: boolean;
  /** Redraws the message whose button was pressed, if that one is seen by the same people. */
  inPlace?: boolean;
  /** The card that this is. */
  shows?: CardId;
}

export const mention = ({ kind, id }: Gm): string => (kind === 'role' ? `<@&${id}>` : `<@${id}>`);

export const mentionAll = (who: Gm[]): string => who.map(mention).join(', ');
