import { ownMishap } from '../../model/artifact.ts';
import type { Sheet } from '../../model/character.ts';
import type { Extras } from '../../model/events.ts';
import type { AttemptRequest, RollRequest } from '../../model/gurps.ts';
import { given } from '../../model/patch.ts';
import type { Progress } from '../../model/state.ts';
import { type Dice, listModifiers, sum, totalOf } from '../../rules/dice.ts';
import { ATTEMPT_MINUTES, rollAttempt } from '../../rules/gurps/attempt.ts';
import { type Knowledge, learn, MASTERY, NO_KNOWLEDGE } from '../../rules/gurps/knowledge.ts';
import { deviceModifiers, experimenterModifiers, type GurpsLabels } from '../../rules/gurps/modifiers.ts';
import { DEMONSTRATION_ROW, type Findings, type Row, rowAt } from '../../rules/gurps/rows.ts';
import { rollHunch } from '../../rules/gurps/shortcuts.ts';
import { overlaps, splitAtWord } from '../../rules/gurps/skills.ts';
import type { Actor } from '../actor.ts';
import { earnExperiment, makeUsable } from '../mysteries/earnings.ts';
import { spendTry } from '../roll-options.ts';
import type { Scene } from '../scene.ts';
import { type Device, fitsAsRequested, skillFits } from './fit.ts';
import { settledFor, withSettled } from './skill-use.ts';

const languagesIn = (text: string): string[] => [text, ...splitAtWord(text.replaceAll('/', ','), /and|or|&/)];

export type DeviceState = Pick<Device, 'definition' | 'condition'>;

function readableWriting({ definition, condition }: DeviceState, sheet: Sheet): GurpsLabels {
  if (condition.manualFound) return 'manual';
  const { labels = 'none', language } = definition;
  if (language === undefined) return labels;
  const read = sheet.languages.flatMap(languagesIn);
  return languagesIn(language).some((written) => read.some((known) => overlaps(known, written))) ? labels : 'none';
}

/** Whoever knows what it is knows all its workings. To read them on a mystery's closing card is only to be shown how. */
export function knowledgeOf({ condition }: Device, { knowledge }: Progress<'gurps'>): Knowledge {
  if (!condition.solved && !knowledge.truth) return knowledge;
  const wasTold = condition.opened && !knowledge.truth;
  return learn(knowledge, wasTold ? { ...MASTERY, primary: 'penalty', secondary: 'penalty' } : MASTERY);
}

/** The next attempt as it stands. Play rolls it, and the odds are worked out from it. */
export function setUpAttempt(
  artifact: DeviceState,
  sheet: Sheet,
  progress: Progress<'gurps'>,
  { level, modifier, luck }: { level: number; modifier: number; luck?: boolean },
) {
  const { complexity = 0, effect } = artifact.definition;
  const { distance, attempts: earlierRolls } = progress;
  const ownModifiers = experimenterModifiers({ distance, earlierRolls, ...sheet });
  // The labels are secret, since whether they count would give away their language.
  const secretModifiers = [
    ...deviceModifiers(complexity, readableWriting(artifact, sheet)),
    ...listModifiers({ modifier }),
  ];
  const attempt = {
    level,
    luck,
    otherModifiers: totalOf(ownModifiers) + totalOf(secretModifiers),
    usedRows: progress.usedRows,
    forcedRow: progress.forcedRow ?? undefined,
    hasEffect: effect !== undefined,
  };
  return { attempt, ownModifiers, secretModifiers };
}

function suffer({ scene, character }: Actor<'gurps'>, row: Row, dice: Dice): Extras {
  const { effect, indestructible } = scene.artifact.definition;
  const extras: Extras = {};
  if (row.outcome === 'misfire')
    Object.assign(extras, effect === undefined ? scene.addNote(character.id, 'mishap') : { words: effect });
  if (row.outcome === 'injury' || row.outcome === 'cosmetic')
    extras.words = ownMishap(scene.artifact, scene.progressOf(character.id).attempts);
  if (row.victim === 'bystander') {
    extras.otherId = dice.pick(
      scene.context.store.progress.near(scene.artifact.id).filter((id) => id !== character.id),
    );
    if (!extras.otherId) {
      const { askId } = scene.addNote(character.id, 'bystander');
      extras.askId ??= askId;
    }
  }
  if (row.outcome === 'catastrophe' && !indestructible) {
    scene.changeCondition({ destroyed: true });
    extras.destroyed = true;
  }
  return extras;
}

/** Rolls one attempt whose skill has been ruled on. */
export function resolveAttempt(actor: Actor<'gurps'>, request: AttemptRequest): void {
  const { scene, character } = actor;
  const { via, level, basis, modifier, luckAt } = request;
  const luck = luckAt !== undefined;
  const [skill] = request.skills;
  const before = scene.progressOf(character.id);
  const appropriate = skillFits(scene.artifact, skill, via) === true;
  const choices = { level, modifier, luck };
  const { attempt, ownModifiers, secretModifiers } = setUpAttempt(scene.artifact, character.sheet, before, choices);

  const { dice, entered } = scene.roll(character.id);
  const { skillRoll, table } = rollAttempt({ ...attempt, appropriate }, dice);
  const row = table && rowAt(table.row);
  const extras = table && row && { ...suffer(actor, row, dice), ...discover(scene, character.id, table.row, row) };

  const known = knowledgeOf(scene.artifact, before);
  const hadMastered = (['primary', 'secondary'] as const).some(
    (use) => row?.teaches?.[use] === 'penalty' && known[use] === 'full',
  );
  const standingThrow = table?.throws.at(-1);
  const fromSkill = table ? [{ name: appropriate ? 'margin' : 'wrong-skill', value: table.skillModifier }] : [];
  scene.putOnCard(character.id, {
    type: 'enigma-attempt',
    shown: {
      attempt: before.attempts + 1,
      skill,
      via,
      basis,
      roll: skillRoll,
      entered,
      modifiers: ownModifiers,
      outcome: row?.outcome ?? 'wrong-skill',
      victim: row?.victim,
      hadMastered: hadMastered || undefined,
      luck: luck || undefined,
      damage: sum(table?.damageFaces ?? []),
      minutes: ATTEMPT_MINUTES,
      ...extras,
    },
    secret: {
      appropriate,
      row: table?.row ?? null,
      total: table && standingThrow ? sum(standingThrow) + table.skillModifier + attempt.otherModifiers : null,
      tableDice: table?.throws ?? [],
      passedOver: table?.passedOver,
      secretModifiers: [...fromSkill, ...secretModifiers],
      damageDice: table?.damageFaces ?? [],
    },
  });
  if (table) earnExperiment(scene);
  const name = via ?? skill;
  const settled = settledFor(before, name);
  scene.changeProgress(character.id, {
    // A skill that has been seen not to apply is not rolled again unasked.
    skill: table ? name : null,
    workedWith: table && table.row >= DEMONSTRATION_ROW ? name : undefined,
    settled: via || settled?.standsFor ? withSettled(before, { ...settled, name, standsFor: skill }) : undefined,
    attempts: before.attempts + (table ? 1 : 0),
    minutes: before.minutes + ATTEMPT_MINUTES,
    forcedRow: null,
    luckAt,
  });
}

export function firstUnused(scene: Scene<'gurps'>, characterId: string | null, list: Findings): string | undefined {
  const ownOnly = list === 'secondary';
  if (ownOnly && characterId && scene.progressOf(characterId).knowledge.secondary === 'full') return undefined;
  const told = scene.context.store.notes.told(scene.artifact.id, list);
  const used = told.filter((note) => !ownOnly || note.characterId === characterId).map(({ words }) => words);
  return scene.artifact.definition[list]?.find((entry) => !used.includes(entry));
}

function nextFinding(scene: Scene<'gurps'>, characterId: string, row: Row, list: Findings): string | undefined {
  // If one list ran out before the other, players could tell a clue from a false theory by who tells it.
  const bothHaveMore = () =>
    firstUnused(scene, characterId, 'clues') !== undefined &&
    firstUnused(scene, characterId, 'false-theories') !== undefined;
  const fresh = row.outcome !== 'theory' || bothHaveMore() ? firstUnused(scene, characterId, list) : undefined;
  if (fresh !== undefined || scene.artifact.kind !== 'sealed') return fresh;
  // Nobody can add to a sealed artifact's lists, so they go round again.
  const entries = scene.artifact.definition[list] ?? [];
  return entries[scene.context.store.notes.told(scene.artifact.id, list).length % entries.length];
}

/** Earns each text that a lesson teaches for the first time. Of those that are missing, the most telling is asked for. */
function teach(scene: Scene<'gurps'>, characterId: string, lesson: Partial<Knowledge> = {}): Extras {
  const known = scene.progressOf(characterId).knowledge;
  const earned = (['truth', 'primary', 'secondary', 'serendipity'] as const)
    .filter((topic) => lesson[topic] && known[topic] === NO_KNOWLEDGE[topic])
    .map((topic) => scene.earn(characterId, topic));
  const learnt = earned.flatMap((each) => each.learnt ?? []);
  return given({ askId: earned.find(({ askId }) => askId)?.askId, learnt: learnt.length > 0 ? learnt : undefined });
}

/** Gives the character what a row teaches or finds, and marks the row as used. */
export function discover(scene: Scene<'gurps'>, characterId: string, rowNumber: number, row: Row): Extras {
  const { knowledge, usedRows } = scene.progressOf(characterId);
  const told = row.finds
    ? scene.addNote(characterId, row.finds, nextFinding(scene, characterId, row, row.finds))
    : teach(scene, characterId, row.teaches);
  scene.changeProgress(characterId, {
    knowledge: learn(knowledge, row.teaches),
    usedRows: [...new Set([...usedRows, rowNumber])],
  });
  if (row.teaches?.primary) makeUsable(scene, characterId);
  return { ...shownBy(scene.artifact, row), ...told };
}

/** A demonstration shows the main function, and whoever grasps all the lesser ones finds every control. */
function shownBy({ definition }: Device, { outcome }: Row): Extras {
  if (outcome === 'demonstration') return { words: definition.primary };
  return outcome === 'all-secondary' ? { words: definition.controls?.join('\n') } : {};
}

/** Rolls Intuition among skills that have all been ruled on. */
export function resolveHunch(actor: Actor<'gurps'>, request: Extract<RollRequest, { type: 'intuition' }>): void {
  const { scene, character } = actor;
  const { skills, names = skills } = request;
  const namesOf = (test: (skill: string) => boolean | undefined) => names.filter((_, at) => test(skills[at] as string));
  const fits = (skill: string) => fitsAsRequested(scene.artifact, request, skill);
  const [best] = scene.artifact.definition['only-skills'] ?? [];
  const { dice, entered } = scene.roll(character.id);
  const { roll, skill } = rollHunch(
    {
      iq: character.sheet.iq,
      fitting: namesOf(fits),
      unfitting: namesOf((each) => !fits(each)),
      bestSkill: best && (namesOf((each) => !names.includes(each) && overlaps(best, each))[0] ?? best),
    },
    dice,
  );
  spendTry(actor, 'intuition');
  scene.putOnCard(character.id, {
    type: 'enigma-intuition',
    shown: { skills: names, hunch: skill },
    secret: { roll, entered },
  });
}
