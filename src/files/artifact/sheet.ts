import Papa from 'papaparse';
import { LIMITS } from '../../model/limits.ts';
import type { Cell } from './cells.ts';
import { fieldCalled } from './keys.ts';
import type { Reading } from './reading.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
/** Room for a title and a few remarks above the headings. */
const ROWS_TO_HEADINGS = 20;
const MOST_COLUMNS = 200;

const headingOf = (cell: string): string => cell.replaceAll('*', '').trim();

function isHeadings(row: string[]): boolean {
  const ids = new Set(row.slice(0, MOST_COLUMNS).flatMap((cell) => fieldCalled(headingOf(cell))?.id ?? []));
  return ids.size > (ids.has('name') ? 1 : 2);
}

const firstRows = (text: string, delimiter: string, preview: number): string[][] =>
  Papa.parse<string[]>(text, { delimiter, preview, fastMode: false }).data;

/** A sheet that has its headings down the side, and a column for each of several artifacts, as one with rows. */
function turned(text: string, delimiter: string): string | undefined {
  const rows = firstRows(text.trimEnd(), delimiter, MOST_COLUMNS);
  const [top = []] = rows;
  const isGrid = top.length > 2 && rows.length < MOST_COLUMNS && rows.every((row) => row.length === top.length);
  if (!isGrid || !top[1] || isHeadings(top) || !isHeadings(rows.map(([first = '']) => first))) return undefined;
  return Papa.unparse(
    top.slice(0, 2 * MOST_COLUMNS).map((_, column) => rows.map((row) => row[column])),
    { delimiter },
  );
}

/** What parts the cells, if the text has a row of headings: `name` and another field, or any three fields. */
export const delimiterOf = (text: string): string | undefined =>
  DELIMITERS.find(
    (delimiter) => firstRows(text, delimiter, ROWS_TO_HEADINGS).some(isHeadings) || turned(text, delimiter),
  );

export function readSheet(text: string, delimiter: string, reading: Reading): Cell[][] {
  const fromColumns = turned(text, delimiter);
  reading.unit = fromColumns ? 'Column' : 'Row';
  const rows: Cell[][] = [];
  let headings: string[] | undefined;
  let line = 0;
  function step({ data: row, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
    line++;
    if (errors.length > 0) reading.mistake(line, 'a cell’s quotes do not say where it ends. Save the sheet as CSV.');
    else if (isHeadings(row)) headings = row.map(headingOf);
    else if (!headings || row.every((cell) => /^[\s:-]*$/.test(cell))) return;
    // Its cells have moved along, perhaps from a secret column to a public one.
    else if (row.length > headings.length) {
      reading.mistake(
        line,
        `it has more cells than there are headings. Put quotes around a cell that has “${delimiter}”.`,
      );
    } else if (rows.push(cellsOf(row, headings, line)) > LIMITS.artifactsInChannel) parser.abort();
  }
  Papa.parse<string[]>(fromColumns ?? text, { delimiter, step });
  reading.check();
  return rows;
}

const cellsOf = (row: string[], headings: string[], line: number): Cell[] =>
  row.flatMap((cell, column) =>
    cell.trim() ? [{ key: headings[column] || `Column ${column + 1}`, line, read: () => cell.trim() }] : [],
  );
