/** What cost and weight are multiplied by. */
export const anachronismFactor = (deviceTl: number, campaignTl: number): number =>
  2 ** Math.max(0, deviceTl - campaignTl);
