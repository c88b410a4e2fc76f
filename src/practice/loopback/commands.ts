import { isDeepStrictEqual } from 'node:util';
import { APPLICATION_ID } from './application.ts';
import type { Command, CommandOption } from './protocol.ts';
import { snowflake } from './snowflake.ts';

const isDefault = (value: unknown): boolean =>
  value === null || value === false || (Array.isArray(value) && value.length === 0);

function withoutDefaults(node: Command | CommandOption): object {
  const fields = Object.entries({ ...node, options: node.options?.map(withoutDefaults) ?? [] });
  return Object.fromEntries(fields.filter(([, value]) => !isDefault(value)));
}

/**
 * A command as Discord stores it, which is not as it was sent: a bot that compares the two naively registers its
 * commands again at every start. The id lasts as long as the name, and the version as long as the definition.
 */
export function register(sent: Command, before: readonly Command[]): Command {
  const previous = before.find(({ name, type }) => name === sent.name && type === (sent.type ?? 1));
  const stored = {
    application_id: APPLICATION_ID,
    type: 1,
    name: sent.name,
    description: '',
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
    ...withoutDefaults(sent),
    id: previous?.id ?? snowflake(),
    version: previous?.version,
  };
  return isDeepStrictEqual(stored, previous) ? stored : { ...stored, version: snowflake() };
}
