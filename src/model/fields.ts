import { EXP_LABELS, HIGHEST_TL } from '../rules/exp/adjustments.ts';
import { CLASSES } from '../rules/exp/classes.ts';
import { DURABILITIES } from '../rules/exp/damage.ts';
import { EDITIONS, type Edition } from '../rules/exp/editions.ts';
import { DIFFICULTIES, SYSTEMS } from '../rules/exp/theatrical.ts';
import { weaponDamage } from '../rules/exp/weapons.ts';
import { INVENTIONS } from '../rules/gurps/gadgeteer.ts';
import { GURPS_LABELS } from '../rules/gurps/modifiers.ts';
import { circleTexts } from './circles.ts';
import { settingNames } from './inventions/built.ts';
import {
  choice,
  flag,
  integer,
  isBlank,
  type Kind,
  line,
  link,
  list,
  name,
  reworded,
  text,
  type ValueOf,
} from './kinds.ts';
import { skillList } from './skill-list.ts';

export const GAMES = ['gurps', 'exp'] as const;
export type Game = (typeof GAMES)[number];

const techLevel = (lowest: number, highest: number) =>
  reworded(integer(lowest, highest), (typed) => typed.replace(/^(?:tl|tech ?level)[\s:-]*|\^$/gi, ''));

export const gurpsTl = techLevel(0, 25);

/** "Yes" is the least writing that there can be, which follows "none". */
const labels = <T extends string>(amounts: readonly T[]) =>
  reworded(choice(amounts), (typed) => (flag.read(typed) ? (amounts[1] ?? typed) : typed));

/** YAML and JSON take 2026 for a number. */
const edition: Kind<Edition> = {
  ...choice(EDITIONS),
  read: (raw) => choice(EDITIONS).read(typeof raw === 'number' ? String(raw) : raw),
};

const weapon: Kind<string> = {
  ...name,
  expected: 'dice such as 2d6+2 (at most 100d1000), or the name of one Type A weapon',
  read(raw) {
    // GURPS players leave out the six, as in 3d+1.
    const typed = name.read(raw)?.replace(/(?<=\dd)(?![\p{L}\d])/giu, '6');
    return typed !== undefined && weaponDamage(typed) ? typed : undefined;
  },
};

/** The editing panel's forms, by the ids that their buttons carry. */
export const FORM_TITLES = {
  story: 'Story',
  discoveries: 'Discoveries',
  difficulty: 'Difficulty',
  build: 'Build',
  dangers: 'Dangers',
  looks: 'First look',
  mishaps: 'Mishaps',
  rules: 'Rules',
};
export type FormId = keyof typeof FORM_TITLES;

export interface Field<T = unknown> {
  kind: Kind<T>;
  /** The form of the editing panel that holds it. A form takes five fields. */
  form: FormId;
  /** A list or a map of whole sentences, which play hands out one at a time. */
  doledOut?: boolean;
  /** It is on the artifact's card. */
  isPublic?: boolean;
  label: string;
  hint: string;
}

const field = <T>(form: FormId, label: string, kind: Kind<T>, hint: string): Field<T> => ({ form, label, kind, hint });

const doledOut = <T>(entries: Field<T>): Field<T> => ({ ...entries, doledOut: true });

const shown = <T>(field: Field<T>): Field<T> => ({ ...field, isPublic: true });

const description = shown(field('story', 'Description', text, 'What the players see. Never secret.'));
const image = shown(field('looks', 'Picture', link, 'An https link to a picture of it. Never secret.'));
const impression = shown(field('looks', 'First impression', text, 'A hint on its card. Never secret.'));
const setting = field('mishaps', 'Setting', choice(settingNames()), 'Whose stock lines and titles its cards use.');
const mishaps = (hint: string) => doledOut(field('mishaps', 'Own mishaps', list(line), hint));

export const chargeCount = integer(0, 999);
const charges = field('rules', 'Charges', chargeCount, 'Uses of its main function. Default no limit.');

/** Files, the editing panel, the quick options and the schema for editors all come from this table. */
export const FIELDS = {
  gurps: {
    description,
    truth: field('story', 'Truth', text, 'What it really is. Earned by working out all of it.'),
    primary: field('story', 'Primary function', text, 'The main thing that it does.'),
    effect: field('story', 'Effect on a person', text, 'What a misfire does to someone. Without it, 3d damage.'),
    clues: doledOut(field('discoveries', 'Clues', list(line), 'True hints at its purpose.')),
    'false-theories': doledOut(
      field('discoveries', 'False theories', list(line), 'Wrong, and just as believable as the clues.'),
    ),
    controls: doledOut(field('discoveries', 'Hidden controls', list(line), 'What each looks like, not what it does.')),
    secondary: doledOut(field('discoveries', 'Secondary functions', list(line), 'Other things that it can do.')),
    serendipity: field('discoveries', 'Lucky use', text, 'A use that its makers never intended.'),
    'only-skills': field(
      'difficulty',
      'Only these skills fit',
      skillList,
      'Best first. Leave it out to rule on each skill in play.',
    ),
    complexity: field('difficulty', 'Complexity', integer(-5, 5), 'From +5 (simple) to -5 (complex). Default 0.'),
    labels: field('difficulty', 'Writing on it', labels(GURPS_LABELS), 'Labels give +2 and a manual +4. Default none.'),
    language: field('difficulty', 'Language of the labels', name, 'Without it, everyone can read them.'),
    research: field('difficulty', 'A manual can be found', flag, 'Whether Research can turn one up. Default no.'),
    invention: field('build', 'Invention', choice(INVENTIONS), 'How hard it is for a gadgeteer. Default average.'),
    tl: field('build', 'Tech level', gurpsTl, 'A gadgeteer is at -5 for each level that it is ahead.'),
    indestructible: field('build', 'Indestructible', flag, 'It survives the worst result; those nearby do not.'),
    charges: { ...charges, form: 'build' },
    image,
    impression,
    'suggested-skills': shown(
      field('looks', 'Skills that come to mind', skillList, 'Offered to players, rightly or not. Never secret.'),
    ),
    setting,
    mishaps: mishaps('What is seen when it lashes out. The card says who is hit, and how hard.'),
  },
  exp: {
    description,
    use: field('story', 'General use', text, 'All that other classes learn: “A medical device.”'),
    truth: field('story', 'Truth', text, 'What it is for and how it works.'),
    activation: field('story', 'When it activates', text, 'What an accidental activation does.'),
    tl: field('difficulty', 'Tech level', techLevel(1, HIGHEST_TL), 'From 1 to 25; 6 to 12 is easiest. Default 10.'),
    labels: field('difficulty', 'Labels', labels(EXP_LABELS), 'Some +1, good +2, a manual +4. Default none.'),
    class: field('difficulty', 'Class', choice(CLASSES), 'Only this class and mechanics learn the truth.'),
    system: field('difficulty', 'System', choice(SYSTEMS), 'How players identify it. Default flowchart.'),
    difficulty: field('difficulty', 'Theatrical difficulty', choice(DIFFICULTIES), 'Sets the die. Default hard.'),
    durability: field('dangers', 'Durability', choice(DURABILITIES), 'Default normal, or sturdy above tech level 12.'),
    weapon: field('dangers', 'Weapon damage', weapon, 'Dice or a Type A weapon. Leave it out if it is no weapon.'),
    'discharge-identifies': field(
      'dangers',
      'A discharge identifies it',
      flag,
      'For the whole expedition. Default yes, but no in the 2026 edition.',
    ),
    circles: doledOut(
      field('dangers', 'A line for each circle', circleTexts, 'What players see at any of A to F: “D: A lid lifts.”'),
    ),
    image,
    impression,
    edition: shown(field('rules', 'Edition', edition, 'Classic rolls a d8. 2026 rolls a d10, and has teams.')),
    statistics: field('rules', 'Game statistics', text, 'What it does in play. Earned with the truth.'),
    charges,
    setting,
    mishaps: mishaps('What is seen when it may have been damaged. Do not say whether it was.'),
  },
} satisfies Record<Game, Record<string, Field>>;

type Values<Fields> = { [Name in keyof Fields]?: Fields[Name] extends { kind: infer K } ? ValueOf<K> : never };

type Definitions = { [G in Game]: Values<(typeof FIELDS)[G]> };

/** What a GM wrote. A field that is left out takes its default where it is used. */
export type Definition<G extends Game = Game> = Definitions[G];

export const fieldsOf = (game: Game): [string, Field][] => Object.entries(FIELDS[game]);

/** Drops empty values and puts the rest in the table's order, so that equal definitions are written alike. */
export function tidyDefinition<G extends Game>(game: G, values: Record<string, unknown>): Definition<G> {
  const isEmpty = (value: unknown) => isBlank(value) || (typeof value === 'object' && !Object.keys(value ?? {}).length);
  return Object.fromEntries(fieldsOf(game).flatMap(([key]) => (isEmpty(values[key]) ? [] : [[key, values[key]]])));
}
