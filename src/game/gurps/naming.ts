import type { Definition } from '../../model/fields.ts';
import { isKnown, properName, usualSpecialities } from '../../rules/gurps/catalogue.ts';
import { withParts } from '../../rules/gurps/skills.ts';
import { doubtsAmong, likelySkills } from '../../rules/gurps/spelling.ts';
import type { Context } from '../context.ts';
import { agreeingTo, type Form, FormNeeded, hasAgreed, Question } from '../interruptions.ts';

// What a typed skill means. Nothing here knows whether a skill fits, so no question can tell.

/** What the user has picked for this name, or else the question. */
export function pickFor<T>(context: Context, name: string, prompt: string, options: [label: string, T][]): T {
  const picked = options.find(([label]) => hasAgreed(context, `${name}: ${label}`));
  if (picked) return picked[1];
  throw new Question(
    prompt,
    options.map(([label]) => ({ label, consent: agreeingTo(context, `${name}: ${label}`) })),
  );
}

const offered = (guesses: string[]) => guesses.map((guess): [string, string] => [`Yes, ${guess}`, guess]);

/**
 * The name in its proper spelling. One that Curio does not know is asked about if it is like one that it does, or like
 * one `nearby`. Given a `form` to name the skill in, it is asked about in any case.
 */
export function settleName(context: Context, typed: string, nearby: string[] = [], form?: Form): string {
  const name = properName(typed);
  if (isKnown(name)) return name;
  const guesses = likelySkills(name, nearby);
  if (guesses.length === 0 && !form) return name;

  const usual = guesses.length > 0 ? [] : usualSpecialities(name);
  const question = guesses.length > 0 ? `Did you mean ${guesses.join(' or ')}?` : 'Which skill does it stand for?';
  const risk = form ? ' If you keep it, it counts as the wrong skill unless that very name is allowed.' : '';
  const options: [string, string | Form][] = [
    ...offered(guesses),
    ...usual.map((speciality): [string, string] => [speciality, withParts(name, { speciality })]),
  ];
  if (form && usual.length === 0) options.push(['Name the skill', form]);
  options.push([`Keep ${name}`, name]);
  const meant = pickFor(context, name, `${name} is not among the skills that Curio knows. ${question}${risk}`, options);
  if (typeof meant === 'string') return meant;
  throw new FormNeeded(meant);
}

/** Asks a GM about each doubtful entry that is new to a list. The others stay as they were written. */
export function settleList(
  context: Context,
  name: string,
  after: Definition<'gurps'>,
  before?: Definition<'gurps'>,
  doubts = doubtsAmong(after['only-skills']),
) {
  const entries = after['only-skills']?.map((entry) => {
    const guesses = doubts.get(entry);
    if (!guesses || before?.['only-skills']?.includes(entry)) return entry;
    const prompt = `${name} lists ${entry}, which Curio does not know. Did you mean ${guesses.join(' or ')}? If you keep it, only a skill of that very name fits it.`;
    return pickFor(context, entry, prompt, [...offered(guesses), [`Keep ${entry}`, entry]]);
  });
  return entries ? { ...after, 'only-skills': entries } : after;
}
