export const LUCK_KINDS = ['no', 'yes', 'extraordinary', 'ridiculous'] as const;
export type Luck = (typeof LUCK_KINDS)[number];

/** In real time. */
export const MINUTES_BETWEEN_USES: Record<Exclude<Luck, 'no'>, number> = { yes: 60, extraordinary: 30, ridiculous: 10 };

/** How many table rolls are made, of which the highest row stands. */
export const tableRollsWith = (luck: boolean | undefined): number => (luck ? 3 : 1);
