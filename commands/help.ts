import { helpCard } from '../src/cards/help.ts';
import { action, type Command } from '../src/discord/definitions.ts';

export const help: Command = { name: 'help', action: action('How to use Curio, on one screen', {}, helpCard) };
