import { isDeepStrictEqual } from 'node:util';
import type { SheetImport } from '../game/gurps/sheet.ts';
import type { Character, CharacterListing } from '../model/character.ts';
import { GAMES } from '../model/fields.ts';
import { MODELS } from '../model/state.ts';
import { count } from '../model/units.ts';
import { controlId, paginate } from './controls.ts';
import { embed, type Section } from './embed.ts';
import { cardsOf } from './games.ts';
import { type Message, notice } from './message.ts';
import { bold, joinLines, joinParts, plain } from './text.ts';

export function characterCard(
  { id, name, sheet }: Character,
  heading: string,
  page = 0,
  sections: Section[] = [],
): Message {
  const { languages, skills } = sheet;
  const isFilledIn = (blank: object) => !isDeepStrictEqual(sheet, { ...sheet, ...blank });
  const games = GAMES.filter((game) => isFilledIn(MODELS[game].sheet)).map(
    (game) => `**${MODELS[game].title}:** ${cardsOf({ game }).sheetLine(sheet)}`,
  );
  const lines = [
    ...languages.map((language) => `Reads ${plain(language)}`),
    ...skills
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((skill) => `${plain(skill.name)} **${skill.level}**`),
  ];
  const { text, label, rows } = paginate(lines, page, (page) => controlId('sheet', { characterId: id, page }));
  return {
    embed: embed({
      heading,
      title: plain(name),
      tone: 'neutral',
      body: joinLines(...games, '', text) || 'No numbers yet.',
      sections,
      footer: joinParts(label, '/character set changes any of this'),
    }),
    rows,
    private: true,
    inPlace: true,
  };
}

const MOST_NAMED = 10;

function someOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return plain(names.slice(0, MOST_NAMED).join(', ')) + (more > 0 ? ` and ${more} more` : '');
}

const VALUE_NAMES = {
  tl: 'TL',
  per: 'Per',
  will: 'Will',
  dangerSense: 'Danger Sense',
  intuition: 'Intuition',
  gadgeteer: 'Gadgeteer',
};

/** The sheet, with whatever a player might otherwise take to have been read. */
export function importedSheetCard({ character, kept }: SheetImport, skipped: string[]): Message {
  const { tl, dangerSense, intuition, gadgeteer, languages, skills } = character.sheet;
  const keptNames = [...kept.values.map((key) => VALUE_NAMES[key]), ...kept.languages, ...kept.skills];
  const lookedFor: [name: string, isMissing: boolean, option: string][] = [
    ['Danger Sense', !dangerSense, 'danger-sense:True'],
    ['Intuition', !intuition, 'intuition:True'],
    ['Gadgeteer', gadgeteer === 'no', 'gadgeteer:yes'],
    ['A language that they read', languages.length === 0, 'languages:English'],
    ['A tech level', tl === null, 'tl:8'],
    ['Skills', skills.length === 0, 'skills:Guns 12'],
  ];
  return characterCard(character, 'Imported, and active in this channel', 0, [
    { name: 'Skipped, with no usable level', lines: [someOf(skipped)] },
    { name: 'Kept, though not in the file', lines: [someOf(keptNames)] },
    {
      name: 'Not found. If they have one, set it like this',
      lines: lookedFor.map(([name, isMissing, option]) => isMissing && `${name}: \`/character set ${option}\``),
    },
  ]);
}

export function characterList(characters: CharacterListing[], activeId: string | undefined): Message {
  if (characters.length === 0) {
    return notice('You have no characters here yet. Make one with /character set or /character import.');
  }
  const lines = characters.map(({ id, name }) => (id === activeId ? `${bold(name)} (active here)` : plain(name)));
  return {
    embed: embed({
      title: count(characters.length, 'character'),
      tone: 'neutral',
      sections: [{ name: 'Yours', lines }],
      restIsIn: 'the suggestions of `/character use`',
      footer: '/character use switches between them',
    }),
    private: true,
  };
}
