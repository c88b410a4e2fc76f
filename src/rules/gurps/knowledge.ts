/** From worst to best. `penalty` is usable at −4. */
const GRASP = ['none', 'penalty', 'full'] as const;
export type Grasp = (typeof GRASP)[number];

export const NO_KNOWLEDGE = {
  powerSwitch: false,
  primary: 'none' as Grasp,
  secondary: 'none' as Grasp,
  truth: false,
  serendipity: false,
};

export type Knowledge = typeof NO_KNOWLEDGE;

export const MASTERY = {
  powerSwitch: true,
  primary: 'full',
  secondary: 'full',
  truth: true,
} as const satisfies Partial<Knowledge>;

const better = (a: Grasp, b: Grasp): Grasp => (GRASP.indexOf(b) > GRASP.indexOf(a) ? b : a);

/** Knowledge adds up and never gets worse. */
export function learn(known: Knowledge, lesson: Partial<Knowledge> = {}): Knowledge {
  const taught = { ...NO_KNOWLEDGE, ...lesson };
  return {
    powerSwitch: known.powerSwitch || taught.powerSwitch,
    primary: better(known.primary, taught.primary),
    secondary: better(known.secondary, taught.secondary),
    truth: known.truth || taught.truth,
    serendipity: known.serendipity || taught.serendipity,
  };
}
