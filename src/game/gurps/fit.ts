import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { Definition } from '../../model/fields.ts';
import type { RollRequest, Ruling } from '../../model/gurps.ts';
import { isCatalogued, usualSpecialities } from '../../rules/gurps/catalogue.ts';
import { isWildcard, skillKey } from '../../rules/gurps/skills.ts';
import { isKnown, isListedAs, likelySkills, namesOutright, rulesOut } from '../../rules/gurps/spelling.ts';

// Whether a skill suits a device, by the GM's list and rulings.

export type Device = Artifact<'gurps'>;

/** A list takes the place of the rulings that were made without it. */
export const rulingsInForce = ({ definition, condition }: Device): Ruling[] =>
  condition.rulings.filter(({ overList }) => overList || !definition['only-skills']);

function rulingOn(artifact: Device, skill: string): Ruling | undefined {
  const rulings = rulingsInForce(artifact);
  const key = skillKey(skill);
  // An exception to a list reaches as far as an entry of it would, since nobody is asked about the specialities.
  return (
    rulings.findLast((each) => skillKey(each.skill) === key || (each.overList && namesOutright(each.skill, skill))) ??
    rulings.findLast((each) => each.overList && (each.fits ? isListedAs : rulesOut)(each.skill, skill))
  );
}

/** Undefined until the GM has ruled. `via` is the wildcard or the table's own name that stands for the skill. */
export function skillFits(artifact: Device, skill: string, via?: string): boolean | undefined {
  const ruling = rulingOn(artifact, skill);
  if (ruling) return ruling.fits;
  const only = artifact.definition['only-skills'];
  if (!only) return isQuick(artifact) ? true : undefined;
  return only.some((entry) => isListedAs(entry, skill)) || (via !== undefined && skillFits(artifact, via));
}

/**
 * Whether a name from outside the catalogue has to be explained. It is the same for every such name, listed or not,
 * and a list that is all in a table's own language needs no explanations.
 */
export const wantsCatalogueNames = ({ definition }: Device): boolean =>
  definition['only-skills']?.some(isCatalogued) ?? false;

/** Whether one of a request's skills fits, given the name that stands for it. */
export function fitsAsRequested(artifact: Device, request: RollRequest, skill: string): boolean | undefined {
  const via = request.type === 'attempt' ? request.via : request.names?.[request.skills.indexOf(skill)];
  return skillFits(artifact, skill, via);
}

/** The places of the skills that a waiting request needs a ruling on. */
export function unruledIn(artifact: Device, request: RollRequest): number[] {
  // Its player was asked nothing about an unknown name, so a list that came later cannot count that as wrong.
  const isUnexplained = (skill: string) =>
    wantsCatalogueNames(artifact) && !isKnown(skill) && !rulingOn(artifact, skill);
  const fits = (skill: string) => fitsAsRequested(artifact, request, skill);
  const isOpen = (skill: string) => fits(skill) === undefined || isUnexplained(skill);
  if (!request.skills.some((skill) => isOpen(skill) && !fits(skill))) return [];
  // The listed ones too, since the waiting card names what is left and would give the list away.
  return request.skills.flatMap((skill, at) => (isOpen(skill) ? [at] : []));
}

export function remarksOn(definition: Definition<'gurps'>): string[] {
  const unknown = definition['only-skills']?.filter((entry) => !isKnown(entry)) ?? [];
  return unknown.map((entry) => {
    if (isCatalogued(entry))
      return `Curio does not know the speciality in ${entry}, so no other name for it fits. It knows ${usualSpecialities(entry).join(', ')}.`;
    const likely = likelySkills(entry).join(' or ');
    if (isWildcard(entry))
      return `${entry} is a wildcard, so only that wildcard fits${likely && `, and ${likely}`}. List its skills to allow them.`;
    return likely
      ? `Curio does not know the skill ${entry}. Did you mean ${likely}? Until you change it, that fits too.`
      : `Curio does not know the skill ${entry}, so only a skill of that name fits it.`;
  });
}
