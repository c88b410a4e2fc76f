import { isDeepStrictEqual } from 'node:util';
import { pageOf } from '../game/views/player.ts';
import type { Character, CharacterListing, Sheet } from '../model/character.ts';
import { GAMES } from '../model/fields.ts';
import { MODELS } from '../model/state.ts';
import { count } from '../model/units.ts';
import { controlId, pageButtons, pageLabel } from './controls.ts';
import { embed, type Section } from './embed.ts';
import { cardsOf } from './games.ts';
import { type Message, notice } from './message.ts';
import { bold, joinLines, joinParts, plain } from './text.ts';

/** So many fit even if every name is as long as can be, and escaped throughout. */
const LINES_ON_A_PAGE = 20;

const gamesOn = (sheet: Sheet) =>
  GAMES.filter((game) => !isDeepStrictEqual(sheet, { ...sheet, ...MODELS[game].sheet }));

export const sheetInBrief = (sheet: Sheet): string =>
  joinParts(...gamesOn(sheet).map((game) => cardsOf({ game }).sheetLine(sheet)));

export function characterCard(
  { id, name, sheet }: Character,
  heading: string,
  page = 0,
  sections: Section[] = [],
): Message {
  const { languages, skills } = sheet;
  const games = gamesOn(sheet).map((game) => `**${MODELS[game].title}:** ${cardsOf({ game }).sheetLine(sheet)}`);
  const lines = [
    ...languages.map((language) => `Reads ${plain(language)}`),
    ...skills
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((skill) => `${plain(skill.name)} **${skill.level}**`),
  ];
  const shown = pageOf(lines, page, LINES_ON_A_PAGE);
  return {
    embed: embed({
      heading,
      title: plain(name),
      tone: 'neutral',
      body: joinLines(...games, '', ...shown.items) || 'Only default numbers so far.',
      sections,
      footer: joinParts(pageLabel(shown), '/character set lets its player change any of this'),
    }),
    rows: pageButtons((page) => controlId('sheet', { characterId: id, page }), shown),
    private: true,
    inPlace: true,
  };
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
