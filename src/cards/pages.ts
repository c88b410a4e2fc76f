import { button, buttons, type ControlId } from './controls.ts';
import type { Row } from './message.ts';

const PAGE_LENGTH = 2500;
const PAGE_LINES = 60;

type PageControl = (page: number) => ControlId;

export const pageButtons = (control: PageControl, page: number, pages: number): Row[] =>
  buttons(page > 0 && button('Previous', control(page - 1)), page < pages - 1 && button('Next', control(page + 1)));

/** One page of a long list, with the buttons that turn it. */
export function paginate(lines: string[], wanted: number, control: PageControl) {
  const pages: string[][] = [];
  let length = Infinity;
  for (const line of lines) {
    if (length + line.length > PAGE_LENGTH || pages.at(-1)?.length === PAGE_LINES) {
      pages.push([]);
      length = 0;
    }
    pages.at(-1)?.push(line);
    length += line.length + 1;
  }
  const page = Math.min(wanted, Math.max(0, pages.length - 1));
  return {
    text: pages[page]?.join('\n') ?? '',
    label: pages.length > 1 && `Page ${page + 1} of ${pages.length}`,
    rows: pageButtons(control, page, pages.length),
  };
}
