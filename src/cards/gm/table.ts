import type { Lapse } from '../../game/gm/overrides.ts';
import type { ChannelSettings } from '../../game/gm/settings.ts';
import { duration } from '../../model/units.ts';
import { embed } from '../embed.ts';
import { type Message, mentionAll, notice } from '../message.ts';
import { bold, joinLines } from '../text.ts';

export const settingsCard = ({ gms, quickPlay, rollsPerDay, pauseOnHarm, edition }: ChannelSettings): Message => ({
  embed: embed({
    title: '⚙️ This channel',
    tone: 'gm',
    body: joinLines(
      `**GMs:** ${mentionAll(gms)}`,
      `**Quick play:** ${quickPlay ? 'on, so players can start artifacts of their own' : 'off, so only GMs can start artifacts'}`,
      `**Rolls per day:** ${rollsPerDay > 0 ? `${rollsPerDay}, for each player at each artifact` : 'no limit'}`,
      `**Pause on harm:** ${pauseOnHarm ? 'on, so an artifact that does harm waits for you' : 'off'}`,
      `**EXP edition:** ${edition}, for new artifacts`,
    ),
  }),
  private: true,
});

export const timeCard = (minutes: number, lapses: Lapse[]): Message => ({
  embed: embed({
    title: `🕰️ ${duration(minutes)} of game time goes by`,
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
  if (faces.length === 0 && characterName)
    return `No dice are kept for ${characterName}. Any that are for whoever rolls next still wait.`;
  if (faces.length === 0) return 'No dice are waiting.';
  if (characterName) return `The next dice that ${characterName} rolls here will show ${faces.join(' ')}.`;
  return `The next dice rolled at an artifact here will show ${faces.join(' ')}, unless the roller has dice of their own waiting.`;
}

export const unpingableRole = (): Message =>
  notice(
    'Discord will not ping that role when a ruling waits. In the role’s settings, turn on “Allow anyone to @mention this role”.',
  );

export const stillGmIn = (threadIds: string[]): Message => ({
  content: `These threads have GMs of their own, so use \`/gm remove\` there too: ${threadIds.map((id) => `<#${id}>`).join(' ')}`,
  private: true,
});
