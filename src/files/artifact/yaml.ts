import { Composer, type CST, isAlias, isNode, isScalar, Lexer, LineCounter, type Node, Parser, visit } from 'yaml';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../refusal.ts';
import { DEEPEST_NESTING } from '../text.ts';
import type { Reading } from './reading.ts';

/** About twice what a full channel's artifacts come to. */
const MOST_LEXEMES = 300_000;
/** Room for a whole list in one text, even in escapes. */
const LONGEST_QUOTED = 12 * LIMITS.list * LIMITS.text;
const STANDARD_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)$/;

export const IN_QUOTES = 'Put straight quotes around the whole text, "like this".';
const STARTS_WITH_MARK = `the text starts with a mark that has a meaning in YAML. ${IN_QUOTES}`;

/** The answer that has a file with a syntax error read as notes. */
export const AS_NOTES = 'format=notes';

/** The first that fits the line where the library stopped is given. */
const HINTS: [RegExp, string][] = [
  [/^ *\t/, 'indent with spaces, not tabs.'],
  [/^\s*(["{}\]]|\/[/*])/, 'a comma, quote or bracket is missing or extra, here or above. JSON has no comments.'],
  [/: +(["']).*\1 *, *\1|: +- |^ *([•*]|-\S)/, 'start each entry on a new line, with a plain dash and a space.'],
  [/^[\s\w-]+(:\S|[：=])/, 'put a plain colon and a space after the field’s name.'],
  [/(:|^ *-) +["'[{]/, 'close the quote or bracket, and put nothing after it. Between "…", write \\" and \\\\.'],
  [/(:|^ *-) +([*&!@`%,]|[|>]-? *\w)/, STARTS_WITH_MARK],
  [/: .*:(\s|$)/, `the text has a colon in it. ${IN_QUOTES}`],
];
const OUT_OF_PLACE = 'this line or the next is out of place. Check its indentation, and put quotes around a colon.';

/**
 * The library builds double-quoted text by the letter, at 32 bytes for each, which a large JSON file cannot afford.
 * So it gets single-quoted filler of the same length for a JSON string, and the real one is put back afterwards.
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

/** Stops at the first sign of a file that would take long, or much memory, to build. */
function* tokensWithinReason(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme.length > LONGEST_QUOTED && lexeme.startsWith('"'))
      throw new Refusal(`Line ${lines.lineStarts.length}: the text in quotes is far too long, or is never closed.`);
    yield* parser.next(withStandIn(lexeme));
    if (parser.stack.length > DEEPEST_NESTING) throw new Refusal('It is nested far deeper than an artifact file is.');
    if (++lexemes > MOST_LEXEMES) throw new Refusal('It has far more parts than a channel’s artifacts could.');
  }
  yield* parser.end();
}

export interface Parsed {
  text: string;
  reading: Reading;
  /** One for each document. */
  roots: unknown[];
  lineAt(offset: number): number;
  columnAt(offset: number): number;
  /** What each alias stands for. */
  targets: Map<unknown, Node>;
}

function reportError({ text, lineAt, reading }: Parsed, offset: number): void {
  const line = lineAt(Math.min(offset, text.trimEnd().length));
  const typed = text.split('\n', line).at(-1)?.slice(0, LIMITS.text) ?? '';
  const hint = HINTS.find(([sign]) => sign.test(typed))?.[1] ?? OUT_OF_PLACE;
  if (/^\s*[[{]/.test(text)) throw new Refusal(`Line ${line}: ${hint}`);
  const prompt = `${hint} Correct the YAML, or have it read as notes, where none of this matters.`;
  reading.ask(line, 'format', prompt, { notes: 'Read it as notes' });
}

/** Every value comes back as text, for its field's kind to read, so that a name like 007 or No stays as typed. */
export function parseYaml(text: string, reading: Reading): Parsed {
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const parsed: Parsed = {
    text,
    reading,
    roots: [],
    lineAt,
    columnAt: (at) => lines.linePos(at).col - 1,
    targets: new Map(),
  };
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
  const anchors = new Map<string, Node>();
  const unused = new Set<Node>();
  const mistakeMark = ({ range }: Node) => reading.mistake(lineAt(range?.[0] ?? 0), STARTS_WITH_MARK);

  for (const document of composer.compose(tokensWithinReason(text, lines), true)) {
    const [error] = document.errors.toSorted((a, b) => a.pos[0] - b.pos[0]);
    if (error) reportError(parsed, error.pos[0]);
    parsed.roots.push(document.contents);
    visit(document, (_, node, path) => {
      if (!isNode(node)) return;
      if (isAlias(node)) {
        const target = anchors.get(node.source);
        if (!target || path.includes(target)) return mistakeMark(node);
        parsed.targets.set(node, target);
        unused.delete(target);
      } else if (node.anchor) anchors.set(node.anchor, node);
      if (node.tag && !STANDARD_TAG.test(node.tag)) mistakeMark(node);
      if (!isScalar(node)) return;
      if (node.anchor) unused.add(node);
      const [start = 0, end] = node.range ?? [];
      if (node.type === 'QUOTE_SINGLE' && text[start] === '"') node.value = JSON.parse(text.slice(start, end));
    });
  }
  // An anchor that nothing uses is likelier a text's first word, which would be lost.
  unused.forEach(mistakeMark);
  reading.check();
  return parsed;
}
