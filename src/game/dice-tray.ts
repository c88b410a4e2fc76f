import seedrandom from 'seedrandom';
import { Refusal } from '../refusal.ts';
import type { Dice } from '../rules/dice.ts';
import type { EnteredDice } from '../store/dice.ts';
import { findCharacter } from './characters.ts';
import type { Context } from './context.ts';
import { noteLastingAct } from './gm/lasting.ts';
import { requireGm } from './gm/rights.ts';

/** Naming the face or the die would give away a fudge, or a secret die. */
export class UnfitDice extends Refusal {
  constructor() {
    super('The dice that the GM entered do not fit this roll. A GM can change or clear them with /gm dice.');
  }
}

export function seededDice(seed: string): Dice {
  const random = seedrandom(seed);
  return {
    roll: (sides) => Math.floor(random() * sides) + 1,
    pick: (options) => options[Math.floor(random() * options.length)],
  };
}

/** One action's dice: any faces that a GM entered, then random ones from a fresh seed. */
export function openTray({ store, place, chance }: Context) {
  const seed = chance.seed();
  const random = seededDice(seed);
  const queues = store.dice.latest(place.channelId);
  const drawnOn = new Set<EnteredDice>();
  const faces: number[] = [];
  const waitingFor = (id: string | null) => queues.find((queue) => queue.characterId === id && queue.faces.length > 0);
  const queueFor = (characterId: string) => waitingFor(characterId) ?? waitingFor(null);

  return {
    hasEntered: (characterId: string): boolean => queueFor(characterId) !== undefined,
    diceFor: (characterId: string): Dice => ({
      pick: random.pick,
      roll(sides) {
        const queue = queueFor(characterId);
        if (queue) drawnOn.add(queue);
        const face = queue?.faces.shift() ?? random.roll(sides);
        if (face > sides) throw new UnfitDice();
        faces.push(face);
        return face;
      },
    }),
    close(): { seed: string; faces: number[] } {
      for (const queue of drawnOn) store.dice.leave(place.channelId, queue);
      return { seed, faces };
    },
  };
}

export type Tray = ReturnType<typeof openTray>;

export const waitingDice = ({ store, place }: Context) =>
  store.dice.latest(place.channelId).filter(({ faces }) => faces.length > 0);

/** Returns the name of the character that the faces are kept for, if any. */
export function enterDice(context: Context, faces: number[], characterName: string | undefined): string | undefined {
  requireGm(context);
  const character = characterName === undefined ? undefined : findCharacter(context, characterName);
  const { store, place } = context;
  const waiting = waitingDice(context).map(({ characterId }) => characterId);
  const own = [character?.id ?? null];
  // Clearing without a name clears everyone's.
  const queues = faces.length > 0 ? own : waiting.filter((id) => !character || id === character.id);
  const step = store.actions.nextStep();
  store.channels.add(place);
  if (queues.length === 0) noteLastingAct(context);
  for (const characterId of queues) store.dice.enter(place.channelId, { characterId, faces, step });
  return character?.name;
}
