import type { Choice } from '../loopback/protocol.ts';
import type { Post } from '../wire.ts';
import { press } from './acts.ts';
import { commandAt } from './commands.ts';
import { element, required } from './dom.ts';
import { tabs } from './select.ts';

const DISCOVER = 'artifact discover';

const panel = required<HTMLDetailsElement>('#mysteries');
let wasNewcomer = false;

function fold(): void {
  panel.open = false;
}

const choicesOf = (option: string) => commandAt(DISCOVER)?.options.find(({ name }) => name === option)?.choices ?? [];

/** The games and the settings are whichever the bot has registered. */
export function offerMysteries(): void {
  const games = choicesOf('game').map(({ name, value }) => ({ id: String(value), name: name.toUpperCase() }));
  let game = games[0]?.id ?? '';
  const finder = (label: string, setting?: Choice['value']) => {
    const onclick = () => {
      fold();
      return press({ kind: 'command', path: DISCOVER, values: { game, ...(setting && { setting }) } });
    };
    return element('button', { className: `button ${setting ? 'secondary' : 'success'}`, onclick }, label);
  };
  const onGame = ({ id }: { id: string }) => {
    game = id;
  };
  required('#composer').addEventListener('input', fold);
  required('#games').append(...tabs('game', games, games[0], onGame));
  required('#settings').append(
    finder('Surprise me'),
    ...choicesOf('setting').map(({ name, value }) => finder(name.replaceAll('-', ' '), value)),
  );
}

/** The panel is open for a seat that has done nothing here yet. */
export function greet(posts: Post[]): void {
  const isNewcomer = !posts.some(({ causedByMe }) => causedByMe);
  if (isNewcomer !== wasNewcomer) panel.open = isNewcomer;
  wasNewcomer = isNewcomer;
}
