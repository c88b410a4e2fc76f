import type { SkillUse } from '../../model/gurps.ts';
import { MINUTE } from '../../model/units.ts';
import { matchSkills } from '../../rules/gurps/levels.ts';
import { MINUTES_BETWEEN_USES } from '../../rules/gurps/luck.ts';
import { manualSearchLevel } from '../../rules/gurps/shortcuts.ts';
import { LOWEST_LEVEL } from '../../rules/gurps/success.ts';
import type { Actor } from '../actor.ts';
import { currentUse, useAtDefault } from './skill-use.ts';

// What a character can bring to a device beside a skill.

export const TRICKS = ['luck', 'intuition', 'gadgeteer', 'research'] as const;
export type Trick = (typeof TRICKS)[number];

/** An attempt that waits at another artifact holds the Luck. One that waits here would be replaced. */
export function minutesUntilLuck({ scene, character }: Actor<'gurps'>): number {
  const { luck } = character.sheet;
  if (luck === 'no') return Infinity;
  const { store, now } = scene.context;
  const elsewhere = store.progress.luckElsewhere(character.id, scene.artifact.id);
  const declaredAt = Math.max(elsewhere ?? 0, scene.progressOf(character.id).luckAt ?? 0);
  return Math.max(0, MINUTES_BETWEEN_USES[luck] - Math.floor((now - declaredAt) / MINUTE));
}

export function researchOf({ scene, character }: Actor<'gurps'>): SkillUse {
  const [best] = matchSkills(character.sheet, 'Research').sort((a, b) => b.level - a.level);
  const own = currentUse(character, scene.progressOf(character.id), best?.name ?? 'Research');
  return own ?? (useAtDefault(character.sheet, 'Research') as SkillUse);
}

/** It goes by what the player knows already, so a search is offered whether or not there is a manual to find. */
export function usableTricks(actor: Actor<'gurps'>): Trick[] {
  const { scene, character } = actor;
  const has: Record<Trick, boolean> = {
    luck: minutesUntilLuck(actor) === 0,
    intuition: character.sheet.intuition,
    gadgeteer: character.sheet.gadgeteer !== 'no',
    research: !scene.artifact.condition.manualFound && manualSearchLevel(researchOf(actor).level) >= LOWEST_LEVEL,
  };
  return TRICKS.filter((trick) => has[trick] && !scene.progressOf(character.id).tried.includes(trick));
}
