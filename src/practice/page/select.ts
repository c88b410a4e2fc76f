import type { Component } from '../loopback/protocol.ts';
import type { Named } from '../wire.ts';
import { element } from './dom.ts';

export const chosenValues = (menu: HTMLSelectElement): string[] =>
  [...menu.selectedOptions].map(({ value }) => value).filter(Boolean);

/** Radio buttons that are drawn as tabs. */
export const tabs = (name: string, list: Named[], chosen: Named | undefined, choose: (one: Named) => void) =>
  list.map((one) =>
    element(
      'label',
      {},
      element('input', { type: 'radio', name, checked: one.id === chosen?.id, onchange: () => choose(one) }),
      one.name,
    ),
  );

export function selectMenu(select: Omit<Component, 'type'>, mayBeEmpty = false): HTMLSelectElement {
  const { options = [], placeholder = 'Make a selection', disabled } = select;
  return element(
    'select',
    { disabled },
    element('option', { value: '', hidden: !mayBeEmpty }, placeholder),
    ...options.map((option) =>
      element(
        'option',
        { value: option.value, defaultSelected: option.default },
        [option.label, option.description].filter(Boolean).join(' — '),
      ),
    ),
  );
}
