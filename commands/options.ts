import { action, type Option, option, required, type Values } from '../src/discord/definitions.ts';
import { upload } from '../src/files/upload.ts';
import { charactersAtHand } from '../src/game/characters.ts';
import { intScore, type PersonaOptions } from '../src/game/exp/persona.ts';
import { lasting } from '../src/game/gm/lasting.ts';
import type { Field, Game } from '../src/model/fields.ts';
import { choice, integer, type Kind, name, reworded, sentence, withoutCurlyQuotes } from '../src/model/kinds.ts';
import { CLASSES } from '../src/rules/exp/classes.ts';
import { suggestArtifacts, suggestCharacters } from './suggestions.ts';

// Options that more than one command takes.

export const anyArtifact = option(name, 'The artifact', suggestArtifacts());

export const artifactOf = (game: Game, description = 'The artifact. A new name starts a quick one.') =>
  option(
    name,
    description,
    suggestArtifacts((each) => each.game === game && each.revealed),
  );

export const characterOption = (description: string) => option(name, description, suggestCharacters(charactersAtHand));

export const character = characterOption('Who rolls. Default: your active character.');

export const doing = option(sentence, 'What the character does, in a line of your own');

export const modifier = option(
  integer(-99, 99),
  'For this roll only. On a prepared artifact, a player’s waits for the GM.',
);

export const quick = <T>({ kind, hint }: Field<T>): Option<T> => option(kind, `Quick play: ${hint}`);

export const file = (description: string) => required({ ...option(upload, description), resolved: 'attachment' });

export const persona = {
  int: option(intScore, 'EXP: INT, from 1 to 25'),
  class: option(choice(CLASSES), 'EXP: class. Mechanics roll a larger die.'),
  level: option(integer(0, 99), 'EXP: experience level, added to INT on theatrical rolls'),
  'skill-bonus': option(integer(-20, 20), 'EXP: a mechanic’s skill bonus'),
};

export const personaIn = (values: Partial<Values<typeof persona>>): PersonaOptions => ({
  int: values.int,
  personaClass: values.class,
  level: values.level,
  skillBonus: values['skill-bonus'],
});

/** In a command, quotes around a whole list are no part of it, and do not make it one entry. */
export const unquoted = <T>(list: Kind<T[]>): Kind<T[]> =>
  reworded(list, (typed) => withoutCurlyQuotes(typed).replace(/^"([^"]*)"$/, '$1'));

/** A command that changes something which undo leaves alone. */
export const lastingAction: typeof action = (description, options, run) => action(description, options, lasting(run));
