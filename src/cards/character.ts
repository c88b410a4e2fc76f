import type { Character, CharacterListing } from '../model/character.ts';
import { embed } from './embed.ts';
import type { Message } from './message.ts';
import { notice } from './notices.ts';
import { paginate } from './pages.ts';
import { bold, capitalised, count, joinLines, joinParts, plain, signed } from './text.ts';

const GADGETEER = { no: '', yes: 'Gadgeteer', quick: 'Quick Gadgeteer' };

export function characterCard({ id, name, sheet }: Character, heading: string, page = 0): Message {
  const { iq, tl, dangerSense, intuition, gadgeteer, languages, skills, int, personaClass, level, skillBonus } = sheet;
  const gurps = joinParts(
    `IQ ${iq}`,
    tl !== null && `TL ${tl}`,
    dangerSense && 'Danger Sense',
    intuition && 'Intuition',
    GADGETEER[gadgeteer],
    count(skills.length, 'skill'),
  );
  const exp = joinParts(
    int === null ? 'No INT yet' : `INT ${int}`,
    personaClass !== 'other' && capitalised(personaClass),
    level > 0 && `Level ${level}`,
    skillBonus !== 0 && `Skill bonus ${signed(skillBonus)}`,
  );
  const lines = [
    ...languages.map((language) => `Reads ${plain(language)}`),
    ...skills
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((skill) => `${plain(skill.name)} **${skill.level}**`),
  ];
  const { text, label, rows } = paginate(lines, page, ['sheet', id]);
  return {
    embed: embed({
      heading,
      title: plain(name),
      tone: 'neutral',
      body: joinLines(`**GURPS:** ${gurps}`, `**EXP:** ${exp}`, '', text),
      footer: joinParts(label, '/character set changes any of this'),
    }),
    rows,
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
