import { isScalar, Lexer, type ParsedNode, Parser, parseDocument } from 'yaml';
import { wordKey } from '../model/kinds.ts';
import { Refusal } from '../refusal.ts';

const DEEPEST_NESTING = 12;
const MOST_TOKENS = 600_000;
const MOST_KEYS_IN_ONE_PLACE = 200;

/** Stops at the first sign of a file that would take long, or much memory, to build. */
function checkSize(text: string): void {
  const parser = new Parser();
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    const innermost = parser.stack.at(-1);
    const isMapping =
      innermost?.type === 'block-map' || (innermost?.type === 'flow-collection' && innermost.start.source === '{');
    if (parser.stack.length > DEEPEST_NESTING) throw new Refusal('It is nested far deeper than an artifact file is.');
    if (++tokens > MOST_TOKENS || (isMapping && innermost.items.length > MOST_KEYS_IN_ONE_PLACE)) {
      throw new Refusal('It has far more parts than a channel’s artifacts could.');
    }
  }
}

const isSameKey = (a: ParsedNode, b: ParsedNode): boolean =>
  isScalar(a) && isScalar(b) && wordKey(String(a.value)) === wordKey(String(b.value));

const HINTS: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: ' Put quotes around text that has a colon.',
  DUPLICATE_KEY: ' A field is there twice; each new artifact starts with a dash.',
};

/** Every value comes back as text, for its field's kind to read, so that a name like 007 or No stays as typed. */
export function parseYaml(saved: string): unknown {
  const text = saved.replace(/\r\n?/g, '\n');
  checkSize(text);
  const document = parseDocument(text, {
    schema: 'failsafe',
    customTags: ['null'],
    uniqueKeys: isSameKey,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) {
    const cause =
      error.code === 'MULTIPLE_DOCS' ? 'a second document starts there' : error.message.replace(/ at line \d+.*/s, '');
    throw new Refusal(`Line ${error.linePos?.[0].line} is not valid YAML or JSON: ${cause}.${HINTS[error.code] ?? ''}`);
  }
  try {
    return document.toJS();
  } catch (cause) {
    throw new Refusal(`Its aliases cannot be expanded: ${(cause as Error).message}.`);
  }
}
