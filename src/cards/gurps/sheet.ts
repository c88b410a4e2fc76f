import type { SheetImport } from '../../game/gurps/sheet-import.ts';
import { characterCard } from '../character.ts';
import type { Message } from '../message.ts';
import { plain } from '../text.ts';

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
  luck: 'Luck',
};

/** The sheet, with whatever a player might otherwise take to have been read. */
export function importedSheetCard({ character, kept }: SheetImport, skipped: string[], spells: string[]): Message {
  const { tl, dangerSense, intuition, gadgeteer, luck, languages, skills } = character.sheet;
  const keptNames = [...kept.values.map((key) => VALUE_NAMES[key]), ...kept.languages, ...kept.skills];
  const lookedFor: [name: string, isMissing: boolean, option: string][] = [
    ['Danger Sense', !dangerSense, 'danger-sense:True'],
    ['Intuition', !intuition, 'intuition:True'],
    ['Gadgeteer', gadgeteer === 'no', 'gadgeteer:yes'],
    ['Luck', luck === 'no', 'luck:yes'],
    ['A language that they read', languages.length === 0, 'languages:English'],
    ['A tech level', tl === null, 'tl:8'],
    ['Skills', skills.length === 0, 'skills:Guns 12'],
  ];
  return characterCard(character, 'Imported, and active in this channel', 0, [
    { name: 'Skipped, with no usable level', lines: [someOf(skipped)] },
    { name: 'Skipped, as Curio reads no spells', lines: [someOf(spells)] },
    { name: 'Kept from before', lines: [someOf(keptNames)] },
    {
      name: 'Not found. If they have one, set it like this',
      lines: lookedFor.map(([name, isMissing, option]) => isMissing && `${name}: \`/character set ${option}\``),
    },
  ]);
}
