import type { Weapon } from '../../rules/exp/weapons.ts';
import { embed } from '../embed.ts';
import type { Message } from '../message.ts';
import { joinParts } from '../text.ts';

export const weaponCard = (rolled: { weapon: Weapon; faces: number[]; damage: number }[]): Message => ({
  embed: embed({
    title: rolled.length > 1 ? `⚔️ ${rolled.length} Type A weapons match` : '⚔️ A Type A weapon',
    tone: 'wary',
    sections: rolled.map(({ weapon, faces, damage }) => ({
      name: weapon.name,
      lines: [
        `🎲 ${weapon.damage}: rolled ${faces.join(', ')}, for **${damage} damage**`,
        joinParts(
          weapon.kg !== null && `${weapon.kg} kg`,
          weapon.cost !== null && `${weapon.cost} eps`,
          weapon.standIns.length > 0 && `Stand-ins: ${weapon.standIns.join(', ')}`,
        ),
      ],
    })),
  }),
});
