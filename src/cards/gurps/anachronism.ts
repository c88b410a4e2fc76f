import { embed } from '../embed.ts';
import type { Message } from '../message.ts';
import { joinLines } from '../text.ts';

interface Anachronism {
  deviceTl: number;
  campaignTl: number;
  factor: number;
  cost?: number;
  weight?: number;
}

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 });

export const anachronismCard = ({ deviceTl, campaignTl, factor, cost, weight }: Anachronism): Message => ({
  embed: embed({
    heading: `A TL${deviceTl} device in a TL${campaignTl} world`,
    title: `⏳ Cost and weight ×${figure(factor)}`,
    tone: 'odd',
    body: joinLines(
      factor === 1 ? 'It is not ahead of its time.' : 'Both double for each tech level that it is ahead.',
      cost !== undefined && `Cost: $${figure(cost)} → **$${figure(cost * factor)}**`,
      weight !== undefined && `Weight: ${figure(weight)} → **${figure(weight * factor)}**`,
    ),
  }),
});
