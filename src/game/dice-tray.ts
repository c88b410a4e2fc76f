import seedrandom from 'seedrandom';
import { Refusal } from '../refusal.ts';
import type { Dice } from '../rules/dice.ts';
import type { Context } from './context.ts';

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
  const entered = store.channels.enteredDice(place.channelId);
  const faces: number[] = [];
  const queueFor = (characterId: string) =>
    entered && (entered.characterId ?? characterId) === characterId ? entered.faces : [];

  return {
    hasEntered: (characterId: string): boolean => queueFor(characterId).length > 0,
    diceFor: (characterId: string): Dice => ({
      pick: random.pick,
      roll(sides) {
        const face = queueFor(characterId).shift() ?? random.roll(sides);
        // Naming the face or the die would give away a fudge, or a secret die.
        if (face > sides) {
          throw new Refusal(
            'The dice that the GM entered do not fit this roll. A GM can change or clear them with /gm dice.',
          );
        }
        faces.push(face);
        return face;
      },
    }),
    close(): { seed: string; faces: number[] } {
      if (entered) store.channels.setEnteredDice(place.channelId, entered);
      return { seed, faces };
    },
  };
}

export type Tray = ReturnType<typeof openTray>;
