import { type APIEmbed, embedLength } from 'discord.js';
import type { Message } from '../cards/message.ts';
import { DISCORD_LIMITS as LONGEST } from '../model/limits.ts';
import { actionsOf, type Command } from './definitions.ts';

/** By each command's name. Registration fills it in. */
export type CommandIds = Map<string, string>;

/**
 * Makes the commands that a message names clickable. A card names one in backticks, which users' text cannot hold
 * unescaped. A private notice is escaped whole, so there a bare name counts too, unless it is in quotation marks.
 */
export function commandLinker(commands: Command[], ids: CommandIds): (message: Message) => Message {
  const routes = commands.flatMap(actionsOf).map(([route]) => route);
  const named = `/(${routes.join('|')})`;
  const inBackticks = new RegExp(`(?<!\\\\)\`${named}\``, 'g');
  const inNotice = new RegExp(`${inBackticks.source}|(?<= |^)${named}(?![\\w-])|“[^“”]*”`, 'gm');

  /** A link is longer than its name, so a text that has no room for its links is left as it is. */
  function linked(text: string, longest: number, pattern = inBackticks): string {
    const withLinks = text.replace(pattern, (match, marked?: string, bare?: string) => {
      const route = match.startsWith('“') ? '' : (marked ?? bare ?? '');
      const id = ids.get(route.split(' ')[0] ?? '');
      return id ? `</${route}:${id}>` : match;
    });
    return withLinks.length <= longest ? withLinks : text;
  }

  function linkedEmbed(embed: APIEmbed): APIEmbed {
    const withLinks = {
      ...embed,
      description: embed.description && linked(embed.description, LONGEST.description),
      fields: embed.fields?.map((field) => ({ ...field, value: linked(field.value, LONGEST.field) })),
    };
    return embedLength(withLinks) <= LONGEST.embed ? withLinks : embed;
  }

  return (message) => ({
    ...message,
    content: message.content && linked(message.content, LONGEST.content, message.private ? inNotice : inBackticks),
    embed: message.embed && linkedEmbed(message.embed),
  });
}
