import type { Component, Emoji } from '../loopback/protocol.ts';
import { element } from './dom.ts';

export const captionOf = ({ emoji, label }: { emoji?: Emoji; label?: string }): string =>
  [emoji?.name, label].filter(Boolean).join(' ');

export const chosenValues = (menu: HTMLSelectElement): string[] =>
  [...menu.selectedOptions].map(({ value }) => value).filter(Boolean);

/** A select menu, for a message or a form. */
export function selectMenu(select: Component, mayBeEmpty = false): HTMLSelectElement {
  const { options = [], placeholder = 'Make a selection', max_values = 1, disabled } = select;
  const multiple = max_values > 1;
  return element(
    'select',
    { multiple, disabled },
    !multiple && element('option', { value: '', hidden: !mayBeEmpty }, placeholder),
    ...options.map((option) =>
      element(
        'option',
        { value: option.value, defaultSelected: option.default },
        [captionOf(option), option.description].filter(Boolean).join(' — '),
      ),
    ),
  );
}
