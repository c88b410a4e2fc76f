import type { Person } from '../wire.ts';
import { startComposer } from './composer.ts';
import { setup, sit } from './connection.ts';
import { element, required, span } from './dom.ts';
import { clearPosts, showPosts } from './feed.ts';

const anchorOf = ({ name }: Person) => `#${name.toLowerCase().replace(' ', '-')}`;

function takeSeat(person: Person): void {
  // In the address, so that a reload keeps the seat.
  history.replaceState(null, '', anchorOf(person));
  required<HTMLInputElement>('#line').placeholder = `Type / for commands, as ${person.name}`;
  clearPosts();
  sit(person.id, showPosts);
}

const first =
  setup.people.find((person) => anchorOf(person) === location.hash) ??
  setup.people.find(({ id }) => id === setup.firstSeat);

required('#seats').append(
  ...setup.people.map((person) =>
    element(
      'label',
      {},
      element('input', { type: 'radio', name: 'seat', checked: person === first, onchange: () => takeSeat(person) }),
      element('span', { className: 'initials', ariaHidden: 'true' }, person.name.replace(/[^A-Z\d]/g, '')),
      span('name', person.name),
    ),
  ),
);
startComposer();
if (first) takeSeat(first);
