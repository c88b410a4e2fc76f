import { isMap, isScalar, isSeq, type Pair, type ParsedNode, type Scalar, type YAMLSeq } from 'yaml';
import { holdsSeveral, NOTHING, withoutCurlyQuotes } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import { type Cell, partedAtNames } from './cells.ts';
import { type FileField, fieldCalled, stemOf } from './keys.ts';
import { Exact } from './lists.ts';
import { excerpt, type Reading } from './reading.ts';
import { IN_QUOTES, parseYaml } from './yaml.ts';
import { checkedText, checkMutedFields, isCutAtComma, isVerbatim } from './yaml-texts.ts';

type Entry = Pair<ParsedNode | null, ParsedNode | null>;

const LAYOUT = 'A YAML file starts with “artifacts:”, and each artifact under it with “- name:”.';
/** What each use of a node counts for beside its text, so that countless empty ones have a size too. */
const SIZE_OF_NODE = 2;

export function readYaml(text: string, reading: Reading): Cell[][] {
  // A chat window or a web page turns a file's spaces into non-breaking ones.
  const isPasted = /^[ -]*\u00a0[\s-]*name:|^[ -]*name:\u00a0/im.test(text);
  const file = parseYaml(isPasted ? text.replaceAll('\u00a0', ' ') : text, reading);
  const lineOf = (node: unknown) => file.lineAt((node as ParsedNode | null)?.range[0] ?? 0);
  let room = LIMITS.uploadBytes;

  function resolved(node: unknown): unknown {
    const target = file.targets.get(node) ?? node;
    room -= SIZE_OF_NODE + (isScalar(target) ? String(target.value).length : 0);
    if (room >= 0) return target;
    throw new Refusal('With its aliases (*name) written out it is over 8 MiB, which is the most that Curio reads.');
  }

  const keyOf = ({ key }: Entry): string => String(file.targets.get(key) ?? key ?? '');
  const isNull = (node: unknown) => !node || (isScalar(node) && node.type === 'PLAIN' && /^(null|~|)$/.test(`${node}`));
  const listed = (node: unknown) => (isSeq(node) ? node.items.map(resolved) : [node]).filter((each) => !isNull(each));

  /** With those that `<<` merges in, unless the mapping has its own. */
  function pairsOf(node: unknown, depth = 0): Entry[] {
    const pairs = isMap(node) ? (node.items as Entry[]) : [];
    room -= pairs.length;
    const merge = depth < LIMITS.list ? pairs.find((pair) => keyOf(pair) === '<<') : undefined;
    if (!merge) return pairs;
    const merged = listed(resolved(merge.value)).flatMap((each) => pairsOf(each, depth + 1));
    const own = pairs.filter((pair) => pair !== merge);
    const inherited = new Map(merged.toReversed().map((pair) => [stemOf(keyOf(pair)), pair]));
    for (const pair of own) inherited.delete(stemOf(keyOf(pair)));
    return [...own, ...inherited.values()];
  }

  function textIn(node: unknown, field: FileField, isJson: boolean, isEntry: boolean): unknown {
    if (!isScalar(node)) return isSeq(node) ? [] : node && {};
    const value = String(node.value);
    // Quotes keep a word such as "none" as text, except in JSON, where everything has them.
    if (node.type?.startsWith('QUOTE')) return isJson && NOTHING.test(value) ? value : new Exact(value);
    if (isJson && /^\/[/*]/.test(value)) reading.mistake(lineOf(node), 'remove the comment, since JSON has none.');
    if (value !== '' && isNull(node)) return undefined;
    const checked = checkedText(node as Scalar.Parsed, field, isEntry, file);
    const isBlock = node.type !== 'PLAIN' && (isEntry || !holdsSeveral(field.kind));
    // Any other text in a block is still searched for a field that has been joined to it.
    const isExact = isBlock && (NOTHING.test(checked) || isVerbatim(file.text.slice(node.range?.[0])));
    return isExact ? new Exact(checked) : checked;
  }

  /** No kind goes deeper than a mapping of texts. Each pair stands alone, so that a key cannot hide its twin. */
  const recordsIn = (node: unknown, field: FileField, isJson: boolean): unknown[] =>
    pairsOf(node).map((pair) => {
      const key = keyOf(pair);
      const advice = `${excerpt(key)} is indented so far that it is part of ${field.id}. Line it up with that field.`;
      if (fieldCalled(key)) reading.mistake(lineOf(pair.key), advice);
      const value = textIn(resolved(pair.value), field, isJson, true);
      return { [key]: value instanceof Exact ? value.text : value };
    });

  function listIn({ items, flow }: YAMLSeq.Parsed, field: FileField, isJson: boolean): unknown[] {
    const entries: unknown[] = [];
    for (const [index, item] of items.entries()) {
      const node = resolved(item);
      const read = isMap(node) ? recordsIn(node, field, isJson) : [textIn(node, field, isJson, true)];
      const [before, [after]] = [entries.at(-1), read];
      const gap = file.text.slice(items[index - 1]?.range[1], item.range[0]);
      if (flow && typeof before === 'string' && typeof after === 'string' && isCutAtComma(before, after, gap, field)) {
        const prompt = `does the comma after ${excerpt(before)} start a new entry?`;
        const labels = { one: 'No, it is one entry', two: 'Yes' };
        const answer = reading.ask(lineOf(item), `comma ${item.range[0]}`, prompt, labels);
        if (answer === 'one') read[0] = `${entries.pop()}${gap}${after}`;
      }
      entries.push(...read);
    }
    return entries.map((entry) => (flow && typeof entry === 'string' ? withoutCurlyQuotes(entry) : entry));
  }

  function valueIn({ key, value }: Entry, field: FileField): unknown {
    const node = resolved(value);
    const isJson = isScalar(key) && key.type !== 'PLAIN';
    if (key && value) checkMutedFields(key.range[0], value.range[1], field, file);
    if (!isSeq(node) && !isMap(node)) return textIn(node, field, isJson, false);
    if (!holdsSeveral(field.kind) && node.items.length > 0) {
      const advice = `${field.id} is one value, and this is a list or a field. Check its indentation. ${IN_QUOTES}`;
      return reading.mistake(lineOf(node), advice);
    }
    return isSeq(node) ? listIn(node as YAMLSeq.Parsed, field, isJson) : recordsIn(node, field, isJson);
  }

  const toCell = (pair: Entry): Cell => ({ key: keyOf(pair), line: lineOf(pair.key), read: (f) => valueIn(pair, f) });
  const stray = (node: unknown) => reading.mistake(lineOf(node), `this is outside any artifact. ${LAYOUT}`) ?? [];
  const rowsIn = (node: unknown): Cell[][] =>
    listed(node).flatMap((entry) => (isMap(entry) ? partedAtNames(pairsOf(entry).map(toCell)) : stray(entry)));

  /** A document is a list under `artifacts`, a bare list, or one artifact. */
  const rows = file.roots.flatMap((root) => {
    if (!isMap(root)) return rowsIn(root);
    const pairs = pairsOf(root).filter((pair) => keyOf(pair) !== '$schema');
    const isList = (pair: Entry) => stemOf(keyOf(pair)) === 'artifact';
    if (!pairs.some(isList) && pairs.some((pair) => fieldCalled(keyOf(pair)))) return partedAtNames(pairs.map(toCell));
    return pairs.flatMap((pair) => (isList(pair) ? rowsIn(resolved(pair.value)) : stray(pair.key)));
  });
  reading.check();
  return rows;
}
