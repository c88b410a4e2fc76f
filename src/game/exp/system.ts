import { type Artifact, isQuick } from '../../model/artifact.ts';
import { Refusal } from '../../refusal.ts';
import { DEFAULT_EDITION, EDITION_RULES, type Edition, type EditionRules } from '../../rules/exp/editions.ts';
import { DEFAULT_SYSTEM, type System } from '../../rules/exp/theatrical.ts';
import { isGm } from '../gm/rights.ts';
import type { Scene } from '../scene.ts';

export const editionOf = ({ definition }: Artifact<'exp'>): Edition => definition.edition ?? DEFAULT_EDITION;

export const rulesOf = (artifact: Artifact<'exp'>): EditionRules => EDITION_RULES[editionOf(artifact)];

export const systemOf = ({ definition }: Artifact<'exp'>): System => definition.system ?? DEFAULT_SYSTEM;

export const mayUse = ({ context, artifact }: Scene<'exp'>, system: System): boolean =>
  system === systemOf(artifact) || isQuick(artifact) || isGm(context);

const HOW_TO_PLAY: Record<System, string> = {
  flowchart: 'on the flowchart. Use /aid roll',
  theatrical: 'with one theatrical roll. Use /aid theatrical',
};

export function checkSystem(scene: Scene<'exp'>, system: System): void {
  if (mayUse(scene, system)) return;
  const { artifact } = scene;
  throw new Refusal(`${artifact.name} is identified ${HOW_TO_PLAY[systemOf(artifact)]}, or press My turn.`);
}
