import type { Gm } from '../../game/context.ts';
import type { Lapse } from '../../game/gm/table.ts';
import { embed } from '../embed.ts';
import { type Message, mentionAll } from '../message.ts';
import { notice } from '../notices.ts';
import { bold, duration, joinLines } from '../text.ts';

export const settingsCard = ({ gms, quickPlay }: { gms: Gm[]; quickPlay: boolean }): Message => ({
  embed: embed({
    title: '⚙️ This channel',
    tone: 'gm',
    body: joinLines(
      `**GMs:** ${mentionAll(gms)}`,
      `**Quick play:** ${quickPlay ? 'on, so players can start artifacts of their own' : 'off, so only GMs can start artifacts'}`,
    ),
  }),
  private: true,
});

export const timeCard = (hours: number, lapses: Lapse[]): Message => ({
  embed: embed({
    title: `🕰️ ${duration(hours * 60)} of game time goes by`,
    tone: 'gm',
    sections: [
      {
        name: 'Away for more than a day, so back at Start',
        lines: lapses.map(({ character, artifact }) => `${bold(character)}, at ${bold(artifact)}`),
      },
    ],
    restIsIn: '`/artifact show`',
  }),
});

export function diceEntered(faces: number[], characterName: string | undefined): string {
  if (faces.length === 0) return 'No dice are waiting, so the next ones are random.';
  return `The next dice ${characterName ? `that ${characterName} rolls` : 'rolled'} here will show ${faces.join(' ')}.`;
}

export const unpingableRole = (): Message =>
  notice(
    'Discord will not ping that role when a ruling waits. In the role’s settings, turn on “Allow anyone to @mention this role”.',
  );

export const stillGmIn = (threadIds: string[]): Message => ({
  content: `These threads have GMs of their own, so use \`/gm remove\` there too: ${threadIds.map((id) => `<#${id}>`).join(' ')}`,
  private: true,
});
