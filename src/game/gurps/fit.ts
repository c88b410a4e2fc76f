import { type Artifact, isQuick } from '../../model/artifact.ts';
import type { Definition } from '../../model/fields.ts';
import type { RollRequest, Ruling } from '../../model/gurps.ts';
import { isCatalogued, isKnown, usualSpecialities } from '../../rules/gurps/catalogue.ts';
import { covers, hasSpeciality, isWildcard, overlaps, skillKey } from '../../rules/gurps/skills.ts';

// Whether a skill suits a device, by the GM's list and rulings.

export type Device = Artifact<'gurps'>;

/** A list takes the place of the rulings that were made without it. */
export const rulingsInForce = ({ definition, condition }: Device): Ruling[] =>
  condition.rulings.filter(({ overList }) => overList || !definition['only-skills']);

/** With no list the GM is asked about each speciality, so a ruling is for that very one. */
function decides({ skill: ruled, fits, overList }: Ruling, skill: string): boolean {
  if (!overList) return skillKey(ruled) === skillKey(skill);
  return (fits ? overlaps : covers)(ruled, skill);
}

/** The list, then the rulings: the last that matches wins. */
function verdictOn(artifact: Device, skill: string): boolean | undefined {
  const listed = artifact.definition['only-skills']?.map((entry) => ({ skill: entry, fits: true, overList: true }));
  return [...(listed ?? []), ...rulingsInForce(artifact)].findLast((each) => decides(each, skill))?.fits;
}

/** Undefined until the GM has ruled. `via` is the wildcard or the table's own name that stands for the skill. */
export function skillFits(artifact: Device, skill: string, via = skill): boolean | undefined {
  const verdict = verdictOn(artifact, skill);
  if (artifact.definition['only-skills']) return verdict ?? verdictOn(artifact, via) ?? false;
  return verdict ?? (isQuick(artifact) || undefined);
}

/**
 * Which unknown names could be another word for something on the list: any skill if it has one from the catalogue, and
 * any speciality if it has one at all. It is the same whether or not the name is listed, so a question tells nothing.
 */
export function needsExplaining({ definition }: Device): (name: string) => boolean {
  const known = definition['only-skills']?.filter(isCatalogued) ?? [];
  const tellsKindsApart = known.some((entry) => isKnown(entry) && hasSpeciality(entry));
  return (name) => !isKnown(name) && (isCatalogued(name) ? tellsKindsApart : known.length > 0);
}

/** Whether one of a request's skills fits, given the name that stands for it. */
export function fitsAsRequested(artifact: Device, request: RollRequest, skill: string): boolean | undefined {
  const via = request.type === 'attempt' ? request.via : request.names?.[request.skills.indexOf(skill)];
  return skillFits(artifact, skill, via);
}

/** The places of the skills that a waiting request needs a ruling on. */
export function unruledIn(artifact: Device, request: RollRequest): number[] {
  // Its player was asked nothing about an unknown name, so a list that came later cannot count that as wrong.
  const isRuled = (skill: string) => rulingsInForce(artifact).some((each) => decides(each, skill));
  const fits = (skill: string) => fitsAsRequested(artifact, request, skill);
  const isOpen = (skill: string) => fits(skill) === undefined || (needsExplaining(artifact)(skill) && !isRuled(skill));
  if (!request.skills.some((skill) => isOpen(skill) && !fits(skill))) return [];
  // The listed ones too, since the waiting card names what is left and would give the list away.
  return request.skills.flatMap((skill, at) => (isOpen(skill) ? [at] : []));
}

function remarkOn(entry: string): string {
  if (isWildcard(entry)) return `${entry} is a wildcard, so only that wildcard fits. List its skills to allow them.`;
  const usual = usualSpecialities(entry).join(', ');
  return usual
    ? `Curio does not know the speciality in ${entry}, so no other name for it fits. It knows ${usual}.`
    : `Curio does not know the skill ${entry}, so only a skill of that name fits it.`;
}

const MOST_REMARKS = 3;

/** It stops early, since one import can list thousands of unknown skills. */
export function remarksOn(definition: Definition<'gurps'>): string[] {
  const remarks: string[] = [];
  for (const entry of definition['only-skills'] ?? []) {
    if (isKnown(entry)) continue;
    if (remarks.length === MOST_REMARKS) return [...remarks, `Check the rest of the list too, from ${entry} on.`];
    remarks.push(remarkOn(entry));
  }
  return remarks;
}
