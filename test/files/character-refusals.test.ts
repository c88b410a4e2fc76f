import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCharacterSheet } from '../../src/files/character/index.ts';
import { decodeText } from '../../src/files/text.ts';
import { Refusal } from '../../src/refusal.ts';
import { foundrySheet, gcaSheet, gcsSheet } from '../support/sheets.ts';

const facts = {
  name: 'Zoë',
  iq: 12,
  tl: 8,
  skills: [{ name: 'Guns', specialization: 'Pistol', tl: 8, level: 14 }],
  traits: ['Gadgeteer', 'Language: Latin'],
};

const binary = (text) => Buffer.from(text, 'latin1');
const json = (value) => JSON.stringify(value);
const without = (unwanted, text) =>
  JSON.stringify(JSON.parse(text), (key, value) => (key === unwanted ? undefined : value));

/** The sheet or its refusal. Any other error fails the test. */
function outcome(content) {
  try {
    return readCharacterSheet(Buffer.from(content));
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

test.each([
  ['an empty file', '', /is empty/],
  ['a file of blank lines', '\ufeff\r\n\r\n', /is empty/],
  ['a PNG', binary('\x89PNG\r\n\x1a\n\0\0'), /a picture/],
  ['a JPEG', binary('\xff\xd8\xff\xe0\0\x10JFIF'), /a picture/],
  ['a WebP', binary('RIFF\n\0\0\0WEBPVP8 '), /a picture/],
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', /a picture/],
  ['a PDF', binary('%PDF-1.7\n\xe2\xe3'), /a PDF/],
  ['a zip', binary('PK\x03\x04\x14\0\0\0'), /a zip/],
  ['a RAR', 'Rar!', /archive/],
  ['a web page', '<!DOCTYPE html><html><br></html>', /a web page/],
  ['a program', binary('MZ\x90\0\x03\0'), /not a GCS, GCA 5 or Foundry/],
  ['plain notes', 'Guns 12, Stealth 13', /not a GCS, GCA 5 or Foundry/],
  ['other JSON', json({ id: 'A7', name: 'Zoë' }), /not a GCS, GCA 5 or Foundry/],
  ['other XML', '<shopping><item/></shopping>', /not a GCS, GCA 5 or Foundry/],
  ['a tabletop export', '<root><character/></root>', /an export/],
  ['artifacts in YAML', '# Mine\nartifacts:\n  - name: Orb', /\/artifact import/],
  ['artifacts in JSON', json({ artifacts: [] }), /\/artifact import/],
  ['one artifact', 'name: Orb\ngame: exp', /\/artifact import/],
  ['a Foundry actor of another game', json({ type: 'npc', system: { attributes: { hp: 7 } } }), /another game/],
  ['an older GCA file', binary('[System Notes]\r\nGURPS\xae Character Assistant 4'), /GCA 4.*Open it in GCA 5/],
  ['a version 5 template', json({ version: 5, id: 'B1', traits: [], skills: [] }), /a GCS template/],
  ['a version 2 template', json({ type: 'template', version: 2 }), /a GCS template/],
  ['an XML template', '<template version="2"/>', /a GCS template/],
  ['an equipment list', json({ version: 5, rows: [{ id: 'E1' }] }), /library list/],
  ['a skill list', json({ version: 5, rows: [{ id: 's1' }] }), /library list/],
  ['a trait list', json({ type: 'advantage_list', version: 2, rows: [] }), /library list/],
  ['a list of notes', json({ version: 5, rows: [{ id: 'n1' }] }), /library list/],
  ['GCS version 1', json({ type: 'character', version: 1, IQ: 12 }), /no computed skill levels.*GCS/],
  ['GCS XML', '<character version="5"><IQ>12</IQ></character>', /no computed skill levels.*GCS/],
  ['GCS saved without calc', without('calc', gcsSheet(facts)), /no computed skill levels/],
  ['two GCA characters', gcaSheet(facts).replace('</gca5>', '<character/></gca5>'), /several characters/],
  ['deep JSON', `{"skills":${'['.repeat(1_000_000)}`, /nested too deeply/],
  ['wide JSON', `{"skills":[${'{},'.repeat(1_000_000)}{}]}`, /too many parts/],
  ['deep XML', `<gca5>${'<a>'.repeat(1_000_000)}`, /nested too deeply/],
  ['wide XML', `<gca5>${'<trait/>'.repeat(300_000)}</gca5>`, /too many parts/],
  ['XML entities', '<!DOCTYPE gca5 [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><gca5>&b;</gca5>', /DOCTYPE/],
])('refuses %s', (_, content, message) => {
  expect(outcome(content).message).toMatch(message);
});

test('does not count brackets inside JSON strings as nesting', () => {
  const sheet = { ...JSON.parse(gcsSheet(facts)), notes: `\\"${'['.repeat(500)}` };
  expect(outcome(json(sheet)).name).toBe('Zoë');
});

test('decodes UTF-8 without its byte-order mark', () => {
  expect(decodeText(Buffer.from('\ufeffZoë'))).toBe('Zoë');
});

describe.each([
  ['GCS', gcsSheet],
  ['GCA 5', gcaSheet],
  ['Foundry', foundrySheet],
])('a %s sheet', (_, sheet) => {
  const numbered = (count, entry) => Array.from({ length: count }, (_, index) => entry(index));

  test.each([
    ['cut off', sheet(facts).slice(0, -20), /cut off/],
    ['in UTF-16', Buffer.from(`\ufeff${sheet(facts)}`, 'utf16le'), /Save it as UTF-8/],
    ['in Windows-1252', binary(sheet(facts)), /Save it as UTF-8/],
    ['with no IQ', sheet({ iq: '' }), /no IQ/],
    ['with a word for IQ', sheet({ iq: 'high' }), /IQ as "high"/],
    ['with a negative IQ', sheet({ iq: -1 }), /IQ as "-1"/],
    ['with an absurd tech level', sheet({ tl: 2027 }), /tech level as "2027"/],
    ['with an overlong name', sheet({ name: 'x'.repeat(81) }), /over 80 characters/],
    ['with 1,001 skills', sheet({ skills: numbered(1001, (n) => ({ name: `S${n}`, level: 9 })) }), /1000 skills/],
    ['with 101 languages', sheet({ traits: numbered(101, (n) => `Language: L${n}`) }), /100 languages/],
  ])('is refused %s', (_, content, message) => {
    expect(outcome(content).message).toMatch(message);
  });

  test('gives a sound character or a refusal, however it is mangled', () => {
    // Swapping whole values keeps the file well formed, so that the damage gets past the parser.
    const parts = sheet(facts).split(/((?<=": )[^[{,\n]+|(?<=>)[^<\n]+(?=<\/))/);
    const edit = fc.tuple(fc.nat(parts.length - 1), fc.oneof(fc.json({ maxDepth: 2 }), fc.string({ unit: 'binary' })));
    const mangled = fc
      .array(edit, { maxLength: 2 })
      .map((edits) => Object.assign([...parts], Object.fromEntries(edits)));

    fc.assert(
      fc.property(mangled, (pieces) => {
        const result = outcome(pieces.join(''));
        if (result instanceof Refusal) {
          expect(result.message.length).toBeLessThan(400);
          return;
        }
        for (const level of [
          result.iq,
          result.dx,
          result.per ?? 0,
          result.tl ?? 0,
          ...result.skills.map((skill) => skill.level),
        ]) {
          expect(String(level)).toMatch(/^\d{1,2}$/);
        }
        for (const name of [result.name ?? '-', ...result.languages, ...result.skills.map((skill) => skill.name)]) {
          expect(name).toMatch(/^.{1,80}$/);
        }
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
