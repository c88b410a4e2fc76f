import { option } from '../../src/discord/definitions.ts';
import { skillLevel } from '../../src/game/gurps/approach.ts';
import { choice, name } from '../../src/model/kinds.ts';
import { DISTANCES } from '../../src/rules/gurps/modifiers.ts';
import { suggestSkills } from './skills.ts';

export const skill = option(name, 'The skill to try on it', suggestSkills);
export const level = option(skillLevel, 'Your level in that skill. Needed only once.');
export const distance = option(choice(DISTANCES), 'How you handle it: psi is -1, tools -2, a stick -4');
