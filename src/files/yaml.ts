import { Composer, type CST, isScalar, Lexer, LineCounter, type ParsedNode, Parser } from 'yaml';
import { wordKey } from '../model/kinds.ts';
import { Refusal } from '../refusal.ts';

const DEEPEST_NESTING = 500;
const MOST_LEXEMES = 600_000;
const MOST_KEYS_IN_ONE_PLACE = 200;

const isCrowdedMapping = (token: CST.Token | undefined): boolean =>
  (token?.type === 'block-map' || (token?.type === 'flow-collection' && token.start.source === '{')) &&
  token.items.length > MOST_KEYS_IN_ONE_PLACE;

/** Stops at the first sign of a file that would take long, or much memory, to build. */
function* tokensWithinReason(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_NESTING) throw new Refusal('It is nested far deeper than an artifact file is.');
    if (++lexemes > MOST_LEXEMES || isCrowdedMapping(parser.stack.at(-1))) {
      throw new Refusal('It has far more parts than a channel’s artifacts could.');
    }
  }
  yield* parser.end();
}

const isSameKey = (a: ParsedNode, b: ParsedNode): boolean =>
  isScalar(a) && isScalar(b) && wordKey(String(a.value)) === wordKey(String(b.value));

const HINTS: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: ' Put quotes around text that has a colon.',
  DUPLICATE_KEY: ' A field is there twice; each new artifact starts with a dash.',
};

/** What word processors, chat windows and other languages leave behind, and the parser cannot name. */
const STRAY_MARKS: [RegExp, string][] = [
  [/^ *\t/m, ' Indent with spaces, not tabs.'],
  [/^```/m, ' Remove the ``` lines around it.'],
  [/^ *\/\//m, ' Remove the lines that start with //.'],
  [/(^ *|:)\u00a0/m, ' It has non-breaking spaces where it needs plain ones.'],
];

/** Every value comes back as text, for its field's kind to read, so that a name like 007 or No stays as typed. */
export function parseYaml(text: string): unknown {
  const lines = new LineCounter();
  const composer = new Composer({ schema: 'failsafe', customTags: ['null'], uniqueKeys: isSameKey, logLevel: 'error' });
  const [document, second] = composer.compose(tokensWithinReason(text.replace(/\r\n?/g, '\n'), lines), true);
  const lineAt = (offset: number) => `Line ${lines.linePos(offset).line}`;

  const error = document?.errors[0];
  if (error) {
    const hint = STRAY_MARKS.find(([mark]) => mark.test(text))?.[1] ?? HINTS[error.code] ?? '';
    throw new Refusal(`${lineAt(error.pos[0])} is not valid YAML or JSON: ${error.message}.${hint}`);
  }
  if (second)
    throw new Refusal(`${lineAt(second.range[0])} starts a second document. Put all the artifacts in one list.`);
  try {
    return document?.toJS();
  } catch (cause) {
    throw new Refusal(`Its aliases cannot be expanded: ${(cause as Error).message}.`);
  }
}
