import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { packageFile } from '../../src/package-files.ts';

const SPECIFICATION = packageFile('..', 'shared', 'data', 'discord-openapi.json');

// One schema for each callback type: Discord's union of them all gives errors that are hard to read.
const CALLBACK_SCHEMAS = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};

// The API takes the permissions as a string, though its schema says integer.
const withNumericPermissions = (command) => ({
  ...command,
  default_member_permissions: command.default_member_permissions && Number(command.default_member_permissions),
});

function loadChecker() {
  const { components } = JSON.parse(readFileSync(SPECIFICATION, 'utf8'));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false });
  ajv.addSchema({ components }, 'discord');

  const problems = (schema, body) => {
    const validate = ajv.getSchema(`discord#/components/schemas/${schema}`);
    return validate(body) ? [] : [`${schema}: ${ajv.errorsText(validate.errors)}`];
  };
  const checkers = {
    callback: (body) => problems(CALLBACK_SCHEMAS[body.type] ?? 'PongInteractionCallbackRequest', body),
    followUp: (body) => problems('IncomingWebhookRequestPartial', body),
    edit: (body) => problems('IncomingWebhookUpdateRequestPartial', body),
    commands: (body) => body.flatMap((one) => problems('ApplicationCommandUpdateRequest', withNumericPermissions(one))),
  };
  return (kind, body) => checkers[kind](body);
}

/** Checks a request against Discord's own OpenAPI file. Undefined where that file, which is not ours, is absent. */
export const checkBody = existsSync(SPECIFICATION) ? loadChecker() : undefined;
