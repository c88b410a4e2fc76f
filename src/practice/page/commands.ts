import { type CommandOption, isBranch } from '../loopback/protocol.ts';
import { setup } from './connection.ts';

/** A command that can be run, such as `enigma try`. */
export interface Runnable {
  path: string;
  description: string;
  options: CommandOption[];
}

const commands = setup.commands.flatMap(({ name, description = '', options = [] }): Runnable[] =>
  options.some(isBranch)
    ? options.map((sub) => ({ options: [], ...sub, path: `${name} ${sub.name}` }))
    : [{ path: name, description, options }],
);

export const commandAt = (path?: string) => commands.find((command) => command.path === path);

/** The command that a line starts with, and the rest of the line. */
export function readLine(line: string): { command: Runnable; rest: string } | undefined {
  for (const command of commands) {
    const [head] = new RegExp(`^\\s*/?${command.path.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i').exec(line) ?? [];
    if (head) return { command, rest: line.slice(head.length) };
  }
  return undefined;
}

export function commandsLike(line: string): Runnable[] {
  const words = line.toLowerCase().replace('/', '').split(/\s+/);
  return commands.filter(({ path }) => words.every((word) => path.includes(word)));
}

/** Splits `Chrome rod level:12` at the names of these options. What comes before any name is the first one's. */
export function readOptions(text: string, names: string[]): Record<string, string> {
  const [before = '', ...pieces] = text.split(new RegExp(`(?:^|\\s)(${names.join('|')}):`));
  if (before.trim() && names[0]) pieces.unshift(names[0], before);
  const texts: Record<string, string> = {};
  while (pieces.length > 0) {
    const [name = '', value = ''] = pieces.splice(0, 2);
    texts[name] = `${texts[name] ?? ''} ${value.trim()}`.trim();
  }
  return texts;
}
