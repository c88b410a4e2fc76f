import {
  type Alias,
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
  visit,
  type YAMLError,
} from 'yaml';
import { withoutCurlyQuotes } from '../../model/kinds.ts';
import { LIMITS } from '../../model/limits.ts';
import { MIB } from '../../model/units.ts';
import { Refusal } from '../../refusal.ts';
import { DEEPEST_NESTING } from '../text.ts';
import { type Clues, slipAt } from './advice.ts';
import type { Slip } from './lines.ts';
import { cutAtComma, type Mistake, MOST_MISTAKES, refusalOf, startsWithMark } from './mistakes.ts';

/** About twice what a full channel's artifacts come to. */
const MOST_LEXEMES = 300_000;
const MOST_ANCHORS = 5000;
/** Room for a whole list in one text, even in escapes. */
const LONGEST_QUOTED = 12 * LIMITS.list * LIMITS.text;
/** Each further slip costs another reading, so a longer file is refused at its first. */
const LONGEST_TO_REREAD = 100_000;
/** The least that a part takes up beside its text, so that countless empty ones have a size too. */
const BYTES_AROUND_PART = 1;

interface Placed {
  line: number;
  /** With every alias written out. */
  bytes: number;
}

export interface Text extends Placed {
  is: 'text';
  value: string;
  style: 'plain' | 'quoted' | 'folded' | 'literal';
  /** As the file has them, from `line` on, since the value may have joined them into one. */
  typedLines: string[];
  /** A comment that may have been meant as more of the text. */
  cutOff?: string;
}

export interface List extends Placed {
  is: 'list';
  entries: Part[];
  inBrackets: boolean;
}

export interface Mapping extends Placed {
  is: 'mapping';
  pairs: { key: Part; value: Part }[];
  inBrackets: boolean;
}

/** The library's reading of a file, with what it knows of how each value was typed. */
export type Part = Text | List | Mapping;

/**
 * The library builds double-quoted text by the letter, at 32 bytes for each, which a large JSON file cannot afford.
 * So it gets single-quoted filler of the same length for a JSON string, and `typedValue` reads the real one.
 */
function withStandIn(lexeme: string): string {
  if (!lexeme.startsWith('"') || !lexeme.endsWith('"') || lexeme.length <= LIMITS.name) return lexeme;
  try {
    JSON.parse(lexeme);
    return `'${'x'.repeat(lexeme.length - 2)}'`;
  } catch {
    return lexeme;
  }
}

function typedValue({ type, value }: Scalar, source: string): string {
  if (type === 'QUOTE_SINGLE' && source.startsWith('"')) return JSON.parse(source);
  // YAML takes these for its null too, but no program writes them.
  return source === 'Null' || source === 'NULL' ? source : String(value ?? '');
}

/** Stops at the first sign of a file that would take long, or much memory, to build. */
function* tokensWithinReason(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let [lexemes, anchors] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme.length > LONGEST_QUOTED && lexeme.startsWith('"')) {
      const advice = `the text in quotes is far over ${LIMITS.text.toLocaleString('en')} characters. Shorten it, or close its quote.`;
      throw refusalOf([{ line: lines.lineStarts.length, advice }]);
    }
    yield* parser.next(withStandIn(lexeme));
    if (parser.stack.length > DEEPEST_NESTING) throw new Refusal('It is nested far deeper than an artifact file is.');
    if (++lexemes > MOST_LEXEMES) {
      throw new Refusal(
        `It has far more parts than ${LIMITS.artifactsInChannel} artifacts could, and a channel holds no more.`,
      );
    }
    if (lexeme.startsWith('&') && ++anchors > MOST_ANCHORS) {
      throw new Refusal(
        `It has over ${MOST_ANCHORS.toLocaleString('en')} anchors (&name), which is the most that Curio reads.`,
      );
    }
  }
  yield* parser.end();
}

interface Parsed {
  text: string;
  documents: Document.Parsed[];
  lineAt(offset: number): number;
}

/** Every value comes back as text, for its field's kind to read, so that a name like 007 or No stays as typed. */
function parse(text: string): Parsed {
  const lines = new LineCounter();
  const composer = new Composer({
    schema: 'failsafe',
    customTags: ['null'],
    uniqueKeys: false,
    logLevel: 'error',
  });
  const documents: Document.Parsed[] = [];
  for (const document of composer.compose(tokensWithinReason(text, lines), true)) {
    if (documents.push(document) > 2 * LIMITS.artifactsInChannel) {
      throw new Refusal(
        `It has far more “---” lines than the ${LIMITS.artifactsInChannel} artifacts that a channel holds.`,
      );
    }
  }
  return { text, documents, lineAt: (offset) => lines.linePos(offset).line };
}

const CLOSERS: Record<string, string> = { '"': '"', "'": "'", '[': ']', '{': '}' };

function explain({ text, lineAt }: Parsed, document: Document.Parsed, { code, pos: [offset] }: YAMLError): Slip {
  const clues: Clues = { code };
  let blamed = offset;
  visit(document, {
    Value(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const opener = text.charAt(start);
      const isBracketed = isCollection(node) && node.flow === true;
      if (start > offset || !(isBracketed || isScalar(node)) || !(opener in CLOSERS) || start === end) return;
      const isClosed = text
        .slice(start + 1, end)
        .trimEnd()
        .endsWith(CLOSERS[opener] ?? '');
      // A bracket that is still open at an earlier error may only have been confused by it.
      if (!isClosed && (!isBracketed || offset >= end - 1)) [clues.unclosed, blamed] = [opener, start];
      else if (isBracketed && offset < end) clues.inBrackets = true;
    },
  });
  return slipAt(text.split('\n'), lineAt(blamed), clues);
}

function firstSlip(parsed: Parsed): Slip | undefined {
  const document = parsed.documents.find(({ errors }) => errors.length > 0);
  const error = document?.errors.reduce((first, each) => (each.pos[0] < first.pos[0] ? each : first));
  return document && error && explain(parsed, document, error);
}

const STYLES: Partial<Record<Scalar.Type, Text['style']>> = {
  PLAIN: 'plain',
  BLOCK_FOLDED: 'folded',
  BLOCK_LITERAL: 'literal',
};

/** A comment is plainly one when it stands apart: on a line of its own, or after two spaces and before one. */
function doubtfulComment(text: string, { range: [start, end], comment }: Scalar.Parsed): string | undefined {
  // An empty value's range starts after the spaces that follow its colon.
  let from = end;
  while (start === end && /[ \t]/.test(text.charAt(from - 1))) from--;
  const [, gap = '', found] = /^(\s*)(#.*)/.exec(text.slice(from, from + LIMITS.text)) ?? [];
  if (gap.includes('\n')) return comment && start < end && /^#\d/.test(found ?? '') ? found : undefined;
  return gap !== ' ' && /^#+(\s|$)/.test(found ?? '') ? undefined : found;
}

function toText({ text, lineAt }: Parsed, node: Scalar.Parsed): Text {
  const [start, end] = node.range;
  const source = text.slice(start, end);
  const typed = typedValue(node, source).trim();
  const style = STYLES[node.type ?? 'PLAIN'] ?? 'quoted';
  const value = style === 'plain' ? withoutCurlyQuotes(typed) : typed;
  return {
    is: 'text',
    line: lineAt(start),
    bytes: Buffer.byteLength(source) + BYTES_AROUND_PART,
    value,
    style: value === typed ? style : 'quoted',
    typedLines: source.split('\n'),
    cutOff: style === 'plain' && value === typed && node.comment ? doubtfulComment(text, node) : undefined,
  };
}

const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)$/;

const bytesIn = (parts: Part[]): number => parts.reduce((total, { bytes }) => total + bytes, BYTES_AROUND_PART);

/** An alias shares its anchor's part, so nothing is copied before the size is known. */
function toParts(parsed: Parsed, mistakes: Mistake[]): Part[] {
  const anchored = new Map<string, Part>();
  const unaliased = new Set<Part>();
  const mistakeMark = (line: number, mark: string) => mistakes.push({ line, advice: startsWithMark(mark) });
  const nothing = (line: number): Text => ({
    is: 'text',
    line,
    bytes: BYTES_AROUND_PART,
    value: '',
    style: 'plain',
    typedLines: [],
  });

  function build(node: Exclude<ParsedNode, Alias.Parsed>, line: number): Part {
    if (isScalar(node)) {
      const text = toText(parsed, node);
      const [, end] = node.range;
      if (/\d,\d/.test(parsed.text.slice(end - 1, end + 2))) mistakes.push({ line, advice: cutAtComma(text.value) });
      return text;
    }
    const inBrackets = node.flow === true;
    if (isSeq(node)) {
      const entries = node.items.map((item) => toPart(item, line));
      return { is: 'list', line, bytes: bytesIn(entries), entries, inBrackets };
    }
    const pairs = node.items.map((pair) => {
      const key = toPart(pair.key, line);
      return { key, value: toPart(pair.value, key.line) };
    });
    return { is: 'mapping', line, bytes: bytesIn(pairs.flatMap(({ key, value }) => [key, value])), pairs, inBrackets };
  }

  function toPart(node: ParsedNode | null, parentLine: number): Part {
    if (!node) return nothing(parentLine);
    const line = node.range ? parsed.lineAt(node.range[0]) : parentLine;
    if (isAlias(node)) {
      const part = anchored.get(node.source);
      if (part) unaliased.delete(part);
      else mistakeMark(line, '*');
      return part ?? nothing(line);
    }
    const part = build(node, line);
    if (node.tag && !STANDARD_TAG.test(node.tag)) mistakeMark(line, '!');
    if (node.anchor) anchored.set(node.anchor, part);
    if (node.anchor && part.is === 'text') unaliased.add(part);
    return part;
  }

  const parts = parsed.documents.map(({ contents }) => toPart(contents, 1));
  // An anchor that nothing uses is likelier a text's first word, which would be lost.
  for (const { line } of unaliased) mistakeMark(line, '&');
  return parts;
}

/** Word processors and chat windows put other kinds of space where a line's layout needs plain ones. */
const withPlainLayout = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=^|\n)[ \u00a0\u3000-]*(?:[\w -]{1,30}:\u00a0)?/g, (start) => start.replace(/[\u00a0\u3000]/g, ' '));

export interface Reading {
  /** One for each document. */
  roots: Part[];
  slips: Mistake[];
  source: string[];
}

/** A slip confuses the library from there on, so each is mended in a copy, and that is read for the next. */
export function readYaml(text: string): Reading {
  const slips: Mistake[] = [];
  let parsed = parse(withPlainLayout(text));
  for (let slip = firstSlip(parsed), readings = 1; slip; slip = firstSlip(parsed), readings++) {
    const { mended, ...mistake } = slip;
    if (!slips.some(({ line }) => line === mistake.line)) slips.push(mistake);
    if (!mended || readings > 2 * MOST_MISTAKES || text.length > LONGEST_TO_REREAD) throw refusalOf(slips);
    parsed = parse(mended.join('\n'));
  }
  const roots = toParts(parsed, slips);
  if (bytesIn(roots) > LIMITS.uploadBytes) {
    const limit = `${LIMITS.uploadBytes / MIB} MiB`;
    throw new Refusal(
      `With its aliases (*name) written out it is over ${limit}, which is the most that Curio reads. Split it.`,
    );
  }
  return { roots, slips, source: parsed.text.split('\n') };
}
