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
  return ids.has('name') && ids.size > 1;
}

/** What parts the cells, if the text has a row of headings: `name`, and another field. */
export const delimiterOf = (text: string): string | undefined =>
  DELIMITERS.find((delimiter) =>
    Papa.parse<string[]>(text, { delimiter, preview: ROWS_TO_HEADINGS, fastMode: false }).data.some(isHeadings),
  );

export function readSheet(text: string, delimiter: string, reading: Reading): Cell[][] {
  reading.unit = 'Row';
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
  Papa.parse<string[]>(text, { delimiter, step });
  reading.check();
  return rows;
}

const cellsOf = (row: string[], headings: string[], line: number): Cell[] =>
  row.flatMap((cell, column) =>
    cell.trim() ? [{ key: headings[column] || `Column ${column + 1}`, line, read: () => cell.trim() }] : [],
  );
