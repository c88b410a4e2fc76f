// Amounts, and the words for them, which refusals need as well as cards.

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const MIB = 2 ** 20;

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const rounded = (value: number, places = 1): number => Number(value.toFixed(places));

export function duration(minutes: number): string {
  if (minutes < 60) return `${rounded(minutes, 2)} min`;
  const whole = Math.round(minutes);
  return whole % 60 === 0 ? `${whole / 60} h` : `${Math.floor(whole / 60)} h ${whole % 60} min`;
}
