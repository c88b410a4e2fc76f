const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** What two names share when they differ only in case, accents, spacing or the curl of a quote. */
export function spellingKey(name: string): string {
  // Most names need no more than this, and every roll looks up several.
  if (/^[\w -]*$/.test(name)) return name.toLowerCase().replaceAll(' ', '');
  return (
    name
      .replace(/[‘’‛ʼ´`′]/g, "'")
      .replace(/[“”„]/g, '"')
      .normalize('NFKD')
      .toLowerCase()
      // In other scripts a mark makes another letter: й is not и, and が is not か.
      .replace(/([\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '$1')
      .replaceAll('ß', 'ss')
      .replace(/[øłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/[\s\u00ad\u200b\u2060\p{Variation_Selector}]/gu, '')
      .normalize('NFC')
  );
}

/** The same, and whatever dashes and quotes a phone's keyboard has put in. Keys are stored: a change needs a migration. */
export const nameKey = (name: string): string =>
  spellingKey(name)
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/[«»‟「」『』]/g, '"')
    .replace(/[‹›‚]/g, "'");

/** At most this many letters added, dropped, changed or swapped. */
export function isWithinSlips(a: ArrayLike<string>, b: ArrayLike<string>, slips: number, inA = 0, inB = 0): boolean {
  if (Math.abs(a.length - inA - (b.length - inB)) > slips) return false;
  let [i, j] = [inA, inB];
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1];
  if (i >= a.length || j >= b.length) return true;
  if (slips === 0) return false;
  const after = (skipA: number, skipB: number) => isWithinSlips(a, b, slips - 1, i + skipA, j + skipB);
  return after(1, 1) || after(1, 0) || after(0, 1) || (a[i] === b[j + 1] && a[i + 1] === b[j] && after(2, 2));
}

/** Names that differ in a number are different on purpose. */
export const haveSameNumbers = (a: string, b: string): boolean => a.replace(/\P{N}/gu, '') === b.replace(/\P{N}/gu, '');

export const isOneTypoAway = (key: string, otherKey: string): boolean =>
  key !== otherKey && haveSameNumbers(key, otherKey) && isWithinSlips([...key], [...otherKey], 1);

const wordsIn = (name: string): string[] => name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];

/** Russian is mostly typed with е for ё. */
const spaced = (name: string): string => ` ${wordsIn(name).map(nameKey).join(' ')} `.replaceAll('ё', 'е');

/** `Felt rhinoceros` holds `felt`, but not `Fel`. */
export const holdsWords = (name: string, part: string): boolean => spaced(name).includes(spaced(part));
