import { Refusal } from '../../refusal.ts';
import type { Attribute } from '../../rules/gurps/skills.ts';
import { noComputedLevels, notACharacter, notASheet, wrongKind } from './refusals.ts';
import type { RawSheet, SkillRow } from './sheet.ts';
import type { Trait } from './traits.ts';
import { findAll, parseXml, textAt, type XmlElement } from './xml.ts';

const TRAIT_SECTIONS = ['advantages', 'perks', 'disadvantages', 'quirks', 'features'];

const ATTRIBUTE_NAMES: Record<Attribute, RegExp> = {
  iq: /^IQ$/i,
  dx: /^DX$/i,
  ht: /^HT$/i,
  per: /^Per(ception)?$/i,
  will: /^Will$/i,
};

const WANTED_TAGS = new Set([
  ...['character', 'traits', 'attributes', 'languages', 'skills', 'spells', ...TRAIT_SECTIONS],
  ...['trait', 'name', 'nameext', 'symbol', 'score', 'level', 'tl', 'type'],
  ...['modifiers', 'modifier', 'extended', 'extendedtag', 'tagname', 'tagvalue'],
]);

/** Techniques, combinations and headings share the skills section, and differ by their `type`. */
const NOT_A_SKILL = /^(tech\/|combo\/|n[/|]a$)/i;

function onlyCharacter(root: XmlElement): XmlElement {
  const { tag } = root;
  // GCS saved XML until 2020.
  if (tag === 'character') throw noComputedLevels();
  if (tag === 'root') throw wrongKind('an export for a virtual tabletop');
  if (tag === 'svg') throw wrongKind('a picture');
  if (tag !== 'gca5') throw notACharacter(tag);
  const [character, another] = findAll(root, 'character');
  if (!character) throw notASheet();
  if (another) throw new Refusal('That file holds several characters. Save one in a file of its own, and upload that.');
  return character;
}

const isInactive = (trait: XmlElement): boolean =>
  findAll(trait, 'extended', 'extendedtag').some(
    (tag) => /^inactive$/i.test(textAt(tag, 'tagname')) && !/^(no|false|0)?$/i.test(textAt(tag, 'tagvalue')),
  );

const activeTraits = (character: XmlElement, section: string): XmlElement[] =>
  findAll(character, 'traits', section, 'trait').filter((trait) => !isInactive(trait));

function score(character: XmlElement, symbol: RegExp): string {
  const attribute = findAll(character, 'traits', 'attributes', 'trait').find(
    (trait) => symbol.test(textAt(trait, 'name')) || symbol.test(textAt(trait, 'symbol')),
  );
  return attribute ? textAt(attribute, 'score') : '';
}

const readSkill = (trait: XmlElement): SkillRow => ({
  name: textAt(trait, 'name'),
  specialisation: textAt(trait, 'nameext'),
  tl: textAt(trait, 'tl'),
  level: textAt(trait, 'level'),
});

function fullName(trait: XmlElement): string {
  const [name, extension] = [textAt(trait, 'name'), textAt(trait, 'nameext')];
  return extension ? `${name} (${extension})` : name;
}

const readTrait = (trait: XmlElement): Trait => ({
  name: fullName(trait),
  level: Number(textAt(trait, 'level') || 1),
  details: findAll(trait, 'modifiers', 'modifier').map(fullName),
});

/** One entry may cover both speech and writing, or be marked "(Spoken)" or "(Written)". Level 0 is no fluency. */
function readLanguages(character: XmlElement): Trait[] {
  return activeTraits(character, 'languages')
    .map(readTrait)
    .filter(({ level }) => level > 0)
    .map((trait) => (/^language\b/i.test(trait.name) ? trait : { ...trait, name: `Language: ${trait.name}` }));
}

/** Reads the XML that GCA 5 saves. */
export function readGca(xml: string): RawSheet {
  const character = onlyCharacter(parseXml(xml, WANTED_TAGS));
  const skills = activeTraits(character, 'skills')
    .filter((trait) => !NOT_A_SKILL.test(textAt(trait, 'type')))
    .map(readSkill);

  const traits = TRAIT_SECTIONS.flatMap((section) => activeTraits(character, section)).map(readTrait);
  return {
    name: textAt(character, 'name'),
    score: (attribute) => score(character, ATTRIBUTE_NAMES[attribute]),
    tl: score(character, /^(TL|Tech Level)$/i),
    skills,
    spells: activeTraits(character, 'spells').map(fullName),
    traits: [...traits, ...readLanguages(character)],
  };
}
