import { characterCard, characterList } from '../src/cards/character.ts';
import { findsSection } from '../src/cards/finds/cards.ts';
import { importedSheetCard } from '../src/cards/gurps/sheet.ts';
import { type Message, notice } from '../src/cards/message.ts';
import { action, type Command, type Controls, option, required } from '../src/discord/definitions.ts';
import { inBackground } from '../src/files/background.ts';
import { download, type Upload } from '../src/files/upload.ts';
import {
  activate,
  activeCharacter,
  charactersAtHand,
  characterToSet,
  defaultName,
  deleteCharacter,
  findCharacter,
  findOwnCharacter,
  ownCharacters,
  playersCharacter,
  renameCharacter,
  updateSheet,
} from '../src/game/characters.ts';
import type { Context } from '../src/game/context.ts';
import { lasting } from '../src/game/gm/lasting.ts';
import { languagesRead, settleTyped, skillsSetByHand } from '../src/game/gurps/sheet.ts';
import { importSheet } from '../src/game/gurps/sheet-import.ts';
import { slowly } from '../src/game/interruptions.ts';
import { referenceTo } from '../src/game/lookup.ts';
import { findsOf } from '../src/game/views/finds.ts';
import { gurpsTl } from '../src/model/fields.ts';
import { choice, flag, integer, type Kind, list, name } from '../src/model/kinds.ts';
import { LIMITS } from '../src/model/limits.ts';
import { anyGiven } from '../src/model/patch.ts';
import { GADGETEER_KINDS } from '../src/rules/gurps/gadgeteer.ts';
import { LUCK_KINDS } from '../src/rules/gurps/luck.ts';
import { parseSkill, splitAtWord, splitSkills, type TypedSkill } from '../src/rules/gurps/skills.ts';
import { file, lastingAction, persona, personaIn, unquoted } from './options.ts';
import { suggestCharacters } from './suggestions.ts';

const skillWithLevel: Kind<TypedSkill> = {
  expected: 'a skill and its level, such as Guns 12',
  schema: name.schema,
  read(raw) {
    const skill = parseSkill(String(raw));
    const tidyName = name.read(skill?.name);
    return skill && tidyName ? { ...skill, name: tidyName } : undefined;
  },
};

const language: Kind<string> = {
  ...name,
  expected: 'the name of one language',
  read: (raw) => (/^(all|any|anything|everything)\b/i.test(String(raw)) ? undefined : name.read(raw)),
};

const own = option(name, 'One of your characters. Default: your active one.', suggestCharacters(ownCharacters));

const attribute = (description: string) => option(integer(1, 99), `GURPS: ${description}`);

/** Discord writes a file name's spaces as underscores. */
const nameOfFile = (filename: string): string | undefined =>
  name.read([...filename.replace(/\.\w+$/, '').replaceAll('_', ' ')].slice(0, LIMITS.name).join(''));

export const importingSheet = lasting((context, file: Upload): Message => {
  const { skipped, spells, ...sheet } = slowly(context, async () =>
    inBackground('readCharacter', await download(file)),
  );
  const named = name.read(sheet.name) ?? nameOfFile(file.filename) ?? defaultName(context);
  return importedSheetCard(importSheet(context, { ...sheet, name: named }), skipped, spells);
});

function sheetWithFinds(context: Context, name: string | undefined, page = 0) {
  const character = findCharacter(context, name);
  return characterCard(character, 'Character', page, [findsSection(findsOf(context, character), 'Finds')]);
}

export const characterCommand: Command = {
  name: 'character',
  description: 'Keep your characters’ numbers, so that rolls need none',
  subcommands: {
    set: lastingAction(
      'Make or change a character',
      {
        name: { ...own, description: 'A new name, or one of your characters. Default: your active one.' },
        iq: attribute('IQ. Default 10.'),
        dx: attribute('DX, for skill defaults. Default 10.'),
        ht: attribute('HT, for skill defaults. Default 10.'),
        per: attribute('Perception, for skill defaults. Default IQ.'),
        will: attribute('Will, for skill defaults. Default IQ.'),
        tl: option(gurpsTl, 'GURPS: tech level'),
        'danger-sense': option(flag, 'GURPS: Danger Sense, for +2'),
        intuition: option(flag, 'GURPS: Intuition, for +4 and hunches'),
        gadgeteer: option(choice(GADGETEER_KINDS), 'GURPS: Gadgeteer or Quick Gadgeteer'),
        luck: option(choice(LUCK_KINDS), 'GURPS: Luck, and which kind'),
        languages: option(
          unquoted(list(language, (typed) => splitAtWord(typed, /and|&/))),
          'GURPS: every language that they read, separated by commas, or “none”',
        ),
        skills: option(
          unquoted(list(skillWithLevel, splitSkills)),
          'GURPS: as in “Guns 12, First Aid-11, Traps IQ+1”. Level 0 removes a skill.',
        ),
        ...persona,
      },
      (context, values) => {
        const { iq, dx, ht, per, will, tl, intuition, gadgeteer, luck, languages, skills } = values;
        const gurps = { iq, dx, ht, per, will, tl, intuition, gadgeteer, luck, dangerSense: values['danger-sense'] };
        const changes = { ...gurps, ...personaIn(values), languages: languages && languagesRead(languages) };
        const onlyLooks = !skills && !anyGiven(changes);
        const players = onlyLooks && values.name !== undefined && playersCharacter(context, values.name);
        if (players) return characterCard(players, 'A player’s character, which only they can change');

        const { character, isNew } = characterToSet(context, values.name);
        const changed = updateSheet(context, character, changes);
        return characterCard(
          updateSheet(context, changed, {
            skills: skills && skillsSetByHand(changed, settleTyped(context, changed, skills)),
          }),
          `${isNew ? 'A new character' : 'Saved'}, and active in this channel`,
        );
      },
    ),

    import: action(
      'Read a character sheet from GCS, GCA 5 or Foundry',
      { file: file('A .gcs or .gca5 file, or an actor exported from Foundry’s GURPS Game Aid') },
      (context, values) => importingSheet(context, values.file),
    ),

    rename: lastingAction(
      'Give one of your characters another name',
      { to: required(option(name, 'The new name')), name: own },
      (context, values) => characterCard(renameCharacter(context, values.name, values.to), 'Renamed'),
    ),

    use: lastingAction('Choose who you play in this channel', { name: own }, (context, values) => {
      const character = findOwnCharacter(context, values.name);
      activate(context, character);
      return notice(`You now play ${character.name} in this channel.`);
    }),

    show: action(
      'See a character’s numbers and skills',
      { name: option(name, 'Default: your active character', suggestCharacters(charactersAtHand)) },
      (context, values) => sheetWithFinds(context, values.name),
    ),

    list: action('List your characters', {}, (context) =>
      characterList(ownCharacters(context), activeCharacter(context)?.id),
    ),

    delete: lastingAction('Delete one of your characters', { name: own }, (context, values) =>
      notice(`${deleteCharacter(context, values.name).name} is deleted.`),
    ),
  },
};

export const characterControls = {
  sheet: (context, { characterId: id, page }) => sheetWithFinds(context, referenceTo({ id }), page),
} satisfies Partial<Controls>;
