/** From worst to best. `penalty` is usable at −4. */
const GRASP = ['none', 'penalty', 'full'] as const;
export type Grasp = (typeof GRASP)[number];

export interface Knowledge {
  powerSwitch: boolean;
  primary: Grasp;
  secondary: Grasp;
  truth: boolean;
  serendipity: boolean;
}

export const NO_KNOWLEDGE: Knowledge = {
  powerSwitch: false,
  primary: 'none',
  secondary: 'none',
  truth: false,
  serendipity: false,
};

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
