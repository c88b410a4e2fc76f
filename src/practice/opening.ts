import type { Channel } from './channel.ts';
import type { Exchange, Message } from './loopback/index.ts';

// The flowchart's card comes last, since its button rolls at once and is the first that a visitor sees.
const ARTIFACTS = ['Chrome rod', 'Humming box'];
const CHARACTERS = ['Mara', 'Tobin'];
const SHEET = { skills: 'Guns 12, First Aid 11, Electronics Operation 12', int: 13 };

async function replyOf(pending: Promise<Exchange>): Promise<Message> {
  const { message } = await (await pending).settled();
  if (!message) throw new Error('The bot answered a set-up command with no message.');
  return message;
}

/** Reveals one artifact of each game and gives each player a character, by the commands that anyone would use. */
export async function setTheScene(channel: Channel): Promise<void> {
  const { gm, players } = channel;
  for (const [index, player] of players.entries()) {
    await player.command('character set', { name: CHARACTERS[index], ...SHEET });
  }
  const cards: Message[] = [];
  for (const name of ARTIFACTS) {
    const panel = await replyOf(gm.command('artifact library', { name }));
    cards.push(await (await gm.click(panel, 'Reveal')).followUp());
  }
  channel.keepOnly(cards);
}
