const FINDING_A_MANUAL = -5;
const RESEARCH_DEFAULT = -5;

export const manualSearchLevel = (iq: number, research?: number): number =>
  (research ?? iq + RESEARCH_DEFAULT) + FINDING_A_MANUAL;
