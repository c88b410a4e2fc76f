export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, so nothing that a user typed is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  const made = Object.assign(document.createElement(tag), Object.fromEntries(given));
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export const box = (className: string, ...children: Child[]) => element('div', { className }, ...children);

export const span = (className: string, ...children: Child[]) => element('span', { className }, ...children);

export function required<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}
