import type { Person } from '../wire.ts';
import { fillIn, ignoreRepeatedPresses, press } from './acts.ts';
import { startComposer } from './composer.ts';
import { setup, sit } from './connection.ts';
import { confirmLoss } from './dialogs.ts';
import { element, required, span } from './dom.ts';
import { clearPosts, showPosts } from './feed.ts';
import { memory } from './memory.ts';

const anchorOf = ({ name }: Person) => `#${name.toLowerCase().replace(' ', '-')}`;

function takeSeat(person: Person): void {
  // In the address, so that a reload keeps the seat.
  history.replaceState(null, '', anchorOf(person));
  required<HTMLInputElement>('#line').placeholder = `Type / for commands, as ${person.name}`;
  clearPosts();
  sit(person.id, showPosts);
}

async function startOver(): Promise<void> {
  const warning = 'This deletes every artifact, character and message at the practice table, for all three seats.';
  if (await confirmLoss('Start over?', warning, 'Delete and start over')) await press({ kind: 'start-over' });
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
for (const button of document.querySelectorAll<HTMLButtonElement>('#mysteries button')) {
  button.onclick = () => press({ kind: 'command', path: 'artifact discover', values: { game: button.value } });
}
required('#start-over').onclick = startOver;
ignoreRepeatedPresses();
startComposer();
if (first) takeSeat(first);
if (memory.openForm) void fillIn(memory.openForm.form, memory.openForm.values);
