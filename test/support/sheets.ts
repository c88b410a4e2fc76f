export interface SheetFacts {
  name?: string;
  iq?: number | string;
  /** Any of DX, HT, Per and Will. */
  scores?: Record<string, number | string>;
  tl?: number | string;
  skills?: { name: string; specialization?: string; tl?: number | string; level: number | string }[];
  /** Advantages by name, and languages that the character reads as `Language: Latin`. */
  traits?: string[];
}

const LANGUAGE_PREFIX = 'Language: ';
const isLanguage = (trait: string) => trait.startsWith(LANGUAGE_PREFIX);

/** A small character in the form that GCS saves as version 5. */
export function gcsSheet({ name, iq = 10, scores = {}, tl, skills = [], traits = [] }: SheetFacts = {}): string {
  const fluent = ['Spoken', 'Written'].map((name) => ({ id: `m${name}`, name, local_notes: 'Native' }));
  const sheet = {
    version: 5,
    id: 'A1',
    profile: { name, tech_level: tl?.toString() },
    attributes: [
      { attr_id: 'st', adj: 0, calc: { value: 10 } },
      { attr_id: 'iq', adj: 0, calc: { value: iq } },
      ...Object.entries(scores).map(([id, value]) => ({ attr_id: id.toLowerCase(), adj: 0, calc: { value } })),
    ],
    traits: traits.map((name, index) => ({ id: `t${index}`, name, modifiers: isLanguage(name) ? fluent : undefined })),
    skills: skills.map(({ name, specialization, tl, level }, index) => ({
      id: `s${index}`,
      name,
      specialization,
      tech_level: tl?.toString(),
      calc: { level },
    })),
  };
  return JSON.stringify(sheet, null, '\t');
}

/** Foundry keeps a list as a map with numbered keys. */
export const foundryRows = (...rows: object[]) =>
  Object.fromEntries(rows.map((row, index) => [String(index).padStart(5, '0'), row]));

/** A small actor in the form that Foundry's GURPS Game Aid exports. */
export function foundrySheet({ name, iq = 10, scores = {}, tl, skills = [], traits = [] }: SheetFacts = {}): string {
  const attributes = Object.entries({ IQ: iq, ...scores }).map(([id, value]) => [id.toUpperCase(), { value }]);
  const notes = (trait: string) => (isLanguage(trait) ? '[Spoken (Native); Written (Native)]' : '');
  const system = {
    attributes: Object.fromEntries(attributes),
    traits: { techlevel: tl?.toString() },
    ads: foundryRows(...traits.map((name) => ({ name, notes: notes(name), contains: {} }))),
    skills: foundryRows(
      ...skills.map(({ name, specialization, tl, level }) => ({
        name: `${name}${tl ? `/TL${tl}` : ''}${specialization ? ` (${specialization})` : ''}`,
        type: 'IQ/A',
        import: String(level),
      })),
    ),
  };
  return JSON.stringify({ name, type: 'character', system }, null, 2);
}

const escapeXml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const elements = (fields: Record<string, string | number | undefined>) =>
  Object.entries(fields)
    .map(([tag, value]) => (value === undefined ? '' : `<${tag}>${escapeXml(String(value))}</${tag}>`))
    .join('');

/** One entry of a GCA 5 section; `inner` is any further XML. */
export const gcaTrait = (fields: Record<string, string | number | undefined>, inner = ''): string =>
  `<trait>${elements(fields)}${inner}</trait>`;

/** A small character in the form that GCA 5 saves. `extra` adds entries made by `gcaTrait` to a section. */
export function gcaSheet(
  { name, iq = 10, scores = {}, tl, skills = [], traits = [] }: SheetFacts = {},
  extra: Record<string, string[]> = {},
): string {
  const sections = {
    attributes: Object.entries({ IQ: iq, ...scores, 'Tech Level': tl }).map(([name, score]) =>
      gcaTrait({ name, score, level: 0 }),
    ),
    languages: traits
      .filter(isLanguage)
      .map((name) => gcaTrait({ name: name.slice(LANGUAGE_PREFIX.length), level: 3 })),
    advantages: traits.filter((name) => !isLanguage(name)).map((name) => gcaTrait({ name, level: 1 })),
    skills: skills.map(({ name, specialization, tl, level }) =>
      gcaTrait({ name, nameext: specialization, tl, type: 'IQ/A', level }),
    ),
  };
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<gca5 xmlns="gca5"><character>',
    '<author><name>GURPS Character Assistant</name></author>',
    elements({ name }),
    '<traits>',
    ...Object.entries(sections).flatMap(([tag, rows]) => [`<${tag}>`, ...rows, ...(extra[tag] ?? []), `</${tag}>`]),
    '</traits>',
    '</character></gca5>',
  ].join('\n');
}
