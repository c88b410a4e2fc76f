import { element, required, span } from './dom.ts';

export interface Suggestion {
  label: string;
  detail?: string;
  take(): void;
}

const menu = required('#suggestions');

let suggestions: Suggestion[] = [];
/** Nothing is highlighted until an arrow key is pressed, so that Enter never takes what nobody chose. */
let highlighted = -1;

/** For whichever box has the focus. */
export function showSuggestions(list: Suggestion[], index = -1): void {
  suggestions = list;
  highlighted = index;
  const items = list.map(({ label, detail, take }, at) =>
    element(
      'div',
      { id: `suggestion-${at}`, role: 'option', ariaSelected: String(at === index), onclick: take },
      span('name', label),
      span('subtext', detail),
    ),
  );
  menu.replaceChildren(...items);
  menu.hidden = list.length === 0;
  for (const box of document.querySelectorAll('#composer [role=combobox]')) {
    box.ariaExpanded = String(!menu.hidden && box === document.activeElement);
    box.setAttribute('aria-activedescendant', items[index]?.id ?? '');
  }
  items[index]?.scrollIntoView({ block: 'nearest' });
}

/** Whether the key meant something to the list. Tab may take its first entry unhighlighted. */
export function steerSuggestions(key: string, tabTakesFirst: boolean): boolean {
  const count = suggestions.length;
  const picked = suggestions[key === 'Tab' && tabTakesFirst ? Math.max(highlighted, 0) : highlighted];
  if (count === 0) return false;
  if (key === 'ArrowDown') showSuggestions(suggestions, (highlighted + 1) % count);
  else if (key === 'ArrowUp') showSuggestions(suggestions, (Math.max(highlighted, 0) + count - 1) % count);
  else if (key === 'Escape') showSuggestions([]);
  else if (picked && (key === 'Tab' || key === 'Enter')) picked.take();
  else return false;
  return true;
}

// A press on the list would otherwise blur the box, and close the list before the click lands.
menu.onmousedown = (event) => event.preventDefault();
