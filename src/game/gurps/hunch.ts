import { rollHunch } from '../../rules/gurps/intuition.ts';
import { type Seat, spendTry } from '../seat.ts';
import { skillFits } from './setup.ts';

/** Rolls Intuition among skills that have all been ruled on. */
export function resolveHunch(seat: Seat<'gurps'>, skills: string[]): void {
  const { scene, character } = seat;
  const { roll, skill } = rollHunch(
    {
      iq: character.sheet.iq,
      fitting: skills.filter((each) => skillFits(scene.artifact, each)),
      unfitting: skills.filter((each) => !skillFits(scene.artifact, each)),
      bestSkill: scene.artifact.definition['only-skills']?.[0],
    },
    scene.roll(character.id).dice,
  );
  spendTry(seat, 'intuition');
  scene.report(character.id, { type: 'enigma-intuition', shown: { skills, hunch: skill }, secret: { roll } });
}
