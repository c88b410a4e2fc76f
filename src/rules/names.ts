const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** What two names share when they differ only in case, accents, spacing or the kind of apostrophe. */
export function nameKey(name: string): string {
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

/** One letter added, dropped, changed or swapped. Names that differ in a number are different on purpose. */
export function isOneTypoAway(key: string, otherKey: string): boolean {
  const digits = (text: string) => text.replace(/\P{N}/gu, '');
  if (key === otherKey || digits(key) !== digits(otherKey)) return false;

  const [a, b] = [[...key], [...otherKey]];
  let at = 0;
  while (a[at] === b[at]) at++;
  const sameAfter = (skipA: number, skipB: number) => a.slice(at + skipA).join('') === b.slice(at + skipB).join('');
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameAfter(2, 2);
  return sameAfter(1, 1) || sameAfter(1, 0) || sameAfter(0, 1) || swapped;
}
