import { readFileSync } from 'node:fs';
import { packageFile } from '../../package-files.ts';
import { CHART, type Circle, type Destination, isCircle, type Position } from '../../rules/exp/chart.ts';
import type { Attachment } from '../message.ts';
import { placeName } from './stories.ts';

/** What is lit. Pictures hold no names, so the build draws every one of them ahead of time. */
export interface Highlight {
  at: Position | Destination;
  from?: Circle;
}

export const pictureName = ({ at, from }: Highlight): string =>
  `chart-${from ? `${from}-to-` : ''}${at}.png`.toLowerCase();

export function arrowsFrom(circle: Circle): { to: Destination; label: string }[] {
  const { low, lowUpTo, middle, highFrom, high } = CHART[circle];
  return [
    { to: low, label: `≤${lowUpTo}` },
    { to: middle, label: `${lowUpTo + 1}–${highFrom - 1}` },
    { to: high, label: `${highFrom}+` },
  ];
}

function altText({ at, from }: Highlight): string {
  const lit = from ? `the arrow from ${from} to ${placeName(at)}` : placeName(at);
  if (at === 'start') return 'The flowchart, with Start lit. Start leads to A.';
  const onward = isCircle(at) ? arrowsFrom(at).map(({ to, label }) => ` ${label} leads to ${placeName(to)}.`) : [];
  return `The flowchart, with ${lit} lit.${onward.join('')}`;
}

const loaded = new Map<string, Attachment>();

export function chartPicture(highlight: Highlight): Attachment {
  const name = pictureName(highlight);
  const picture = loaded.get(name) ?? {
    name,
    contentType: 'image/png',
    description: altText(highlight),
    data: readFileSync(packageFile('dist', 'pictures', name)),
  };
  loaded.set(name, picture);
  return picture;
}
