import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalog } from '../commands/index.ts';
import { actionsOf } from '../src/discord/definitions.ts';
import { readArtifactFile } from '../src/files/artifact-file.ts';
import { packageFile } from '../src/package-files.ts';
import { artifactSchema, commandReference, fieldReference } from './support/reference.ts';

const read = (...path) => readFileSync(packageFile(...path), 'utf8');
const PAGES = [
  'README.md',
  'NOTICE.md',
  ...readdirSync(packageFile('docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

test.each([
  ['commands.md', commandReference],
  ['artifact-fields.md', fieldReference],
  ['artifact.schema.json', artifactSchema],
])('docs/%s matches the definitions (`npm run docs` rewrites it)', async (file, write) => {
  await expect(write()).toMatchFileSnapshot(packageFile('docs', file));
});

test('the schema and the importer both accept the library and the example, and both refuse a misspelt field', () => {
  const validate = new Ajv().compile(JSON.parse(artifactSchema()));
  const example = /```yaml\n(.*?)```/s.exec(read('docs', 'artifact-files.md'))[1];
  for (const file of [
    example,
    ...readdirSync(packageFile('src', 'library')).map((name) => read('src', 'library', name)),
  ]) {
    expect(validate(parse(file))).toBe(true);
    expect(readArtifactFile(file)).not.toEqual([]);
  }
  const misspelt = example.replace('truth:', 'truht:');
  expect(validate(parse(misspelt))).toBe(false);
  expect(() => readArtifactFile(misspelt)).toThrow('is not a field');
});

test.each(PAGES)('every link and every command in %s exists', (page) => {
  const actions = new Map(catalog.commands.flatMap(actionsOf));
  const content = read(page);
  const links = [...content.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) =>
    join(dirname(packageFile(page)), link),
  );
  const unknown = [...content.matchAll(/`\/((?:enigma|aid|artifact|character|gm) [a-z]+)([^`]*)`/g)].filter(
    ([, route, options]) =>
      !actions.has(route) ||
      [...options.matchAll(/([a-z-]+):/g)].some(([, name]) => !(name in actions.get(route).options)),
  );
  expect([...links.filter((link) => !existsSync(link)), ...unknown.map(([command]) => command)]).toEqual([]);
});
