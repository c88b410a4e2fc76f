import { characterCard, characterList } from '../src/cards/character.ts';
import { notice } from '../src/cards/message.ts';
import { action, type Command, type Controls, control, option, required } from '../src/discord/definitions.ts';
import { inBackground } from '../src/files/background.ts';
import { download } from '../src/files/upload.ts';
import {
  activate,
  activeCharacter,
  charactersAtHand,
  claimCharacter,
  defaultName,
  deleteCharacter,
  findCharacter,
  findOwnCharacter,
  mergeSkills,
  ownCharacters,
  updateSheet,
} from '../src/game/characters.ts';
import { referenceTo } from '../src/game/lookup.ts';
import { gurpsTl } from '../src/model/fields.ts';
import { choice, flag, integer, type Kind, list, name } from '../src/model/kinds.ts';
import { GADGETEER_KINDS } from '../src/rules/gurps/gadgeteer.ts';
import { parseSkill, type Skill, splitList } from '../src/rules/gurps/skills.ts';
import { file, persona, personaIn, suggestCharacters } from './options.ts';

const skillWithLevel: Kind<Skill> = {
  expected: 'a skill and its level, such as Guns 12',
  schema: name.schema,
  read(raw) {
    const skill = parseSkill(String(raw));
    const tidyName = name.read(skill?.name);
    return skill && tidyName ? { ...skill, name: tidyName } : undefined;
  },
};

const own = option(name, 'One of your characters. Default: your active one.', suggestCharacters(ownCharacters));

export const characterCommand: Command = {
  name: 'character',
  description: 'Keep your characters’ numbers, so that rolls need none',
  subcommands: {
    set: action(
      'Make or change a character',
      {
        name: required({ ...own, description: 'A new name, or one of your characters' }),
        iq: option(integer(1, 99), 'GURPS: IQ. Default 10.'),
        tl: option(gurpsTl, 'GURPS: tech level'),
        'danger-sense': option(flag, 'GURPS: Danger Sense, for +2'),
        intuition: option(flag, 'GURPS: Intuition, for +4 and hunches'),
        gadgeteer: option(choice(GADGETEER_KINDS), 'GURPS: Gadgeteer or Quick Gadgeteer'),
        languages: option(
          list(name, splitList),
          'GURPS: every language that they read, separated by commas, or “none”',
        ),
        skills: option(
          list(skillWithLevel, splitList),
          'GURPS: as in “Guns 12, First Aid-11”. Level 0 removes a skill.',
        ),
        ...persona,
      },
      (context, values) => {
        const { iq, tl, intuition, gadgeteer, languages, skills } = values;
        const character = claimCharacter(context, values.name);
        const changes = {
          ...{ iq, tl, intuition, gadgeteer, dangerSense: values['danger-sense'], ...personaIn(values) },
          languages: languages?.filter((language) => language.toLowerCase() !== 'none'),
          skills: skills && mergeSkills(character.sheet.skills, skills),
        };
        return characterCard(updateSheet(context, character, changes), 'Saved, and active in this channel');
      },
    ),

    import: action('Read a GCS or GCA 5 character sheet', { file: file('A .gcs or .gca5 file') }, (_, values) => ({
      async later() {
        const {
          name: named,
          skipped: _skipped,
          ...sheet
        } = await inBackground('readCharacter', await download(values.file));
        return (context) => {
          const character = claimCharacter(context, name.read(named) ?? defaultName(context));
          return characterCard(updateSheet(context, character, sheet), 'Imported, and active in this channel');
        };
      },
    })),

    use: action('Choose who you play in this channel', { name: own }, (context, values) => {
      const character = findOwnCharacter(context, values.name);
      activate(context, character);
      return notice(`You now play ${character.name} in this channel.`);
    }),

    show: action(
      'See a character’s numbers and skills',
      { name: option(name, 'Default: your active character', suggestCharacters(charactersAtHand)) },
      (context, values) => characterCard(findCharacter(context, values.name), 'Character'),
    ),

    list: action('List your characters', {}, (context) =>
      characterList(ownCharacters(context), activeCharacter(context)?.id),
    ),

    delete: action('Delete one of your characters', { name: own }, (context, values) =>
      notice(`${deleteCharacter(context, values.name).name} is deleted.`),
    ),
  },
};

export const characterControls = {
  sheet: control((context, { characterId: id, page }) =>
    characterCard(findCharacter(context, referenceTo({ id })), 'Character', page),
  ),
} satisfies Partial<Controls>;
