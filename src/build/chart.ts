import { arrowsFrom, type Highlight } from '../cards/exp/picture.ts';
import { placeName } from '../cards/exp/stories.ts';
import { CIRCLES, type Destination, ENDPOINTS, type Position } from '../rules/exp/chart.ts';

type Place = Destination | Position;
type Point = { x: number; y: number };

// The picture has its own background, so it looks the same in Discord's dark and light themes.
const INK = { paper: '#20232b', node: '#343946', line: '#8f98ad', text: '#eef1f7', lit: '#ffd24a', onLit: '#1a1a1a' };
const EDGES: Partial<Record<Place, string>> = {
  identified: '#4cc47a',
  activated: '#f0913a',
  damaged: '#f0616d',
  E: '#f0913a',
  F: '#f0616d',
};

const [WIDTH, HEIGHT] = [800, 566];
const RADIUS = 38;
const LANE = 14;

/** Circles have no width. The three endpoints and Start are rounded bars. */
const NODES: Record<Place, Point & { width?: number }> = {
  identified: { x: 468, y: 48, width: 630 },
  start: { x: 66, y: 205, width: 104 },
  A: { x: 204, y: 205 },
  B: { x: 380, y: 205 },
  C: { x: 556, y: 205 },
  D: { x: 732, y: 205 },
  E: { x: 204, y: 395 },
  F: { x: 380, y: 395 },
  damaged: { x: 630, y: 395, width: 210 },
  activated: { x: 204, y: 522, width: 210 },
};
const BAR_HEIGHT = 54;

const label = (text: string, { x, y }: Point, colour: string, size = 31, anchor = 'middle'): string =>
  `<text x="${x}" y="${y + size * 0.36}" font-size="${size}" text-anchor="${anchor}" fill="${colour}">${text}</text>`;

function node(place: Place, lit: boolean): string {
  const { x, y, width } = NODES[place];
  const [w, h] = width ? [width, BAR_HEIGHT] : [RADIUS * 2, RADIUS * 2];
  const paint = `fill="${lit ? INK.lit : INK.node}" stroke="${lit ? INK.text : (EDGES[place] ?? INK.line)}" stroke-width="${lit ? 6 : 3}"`;
  const shape = `<rect x="${x - w / 2}" y="${y - h / 2}" width="${w}" height="${h}" rx="${h / 2}" ${paint}/>`;
  return (
    shape + label(placeName(place), { x, y }, lit ? INK.onLit : INK.text, width ? (place === 'start' ? 27 : 31) : 42)
  );
}

const stroke = (path: string, lit: boolean): string =>
  `<path d="${path}" fill="none" stroke="${lit ? INK.lit : INK.line}" stroke-width="${lit ? 7 : 3.5}" marker-end="url(#${lit ? 'lit' : 'line'})"/>`;

function loop(place: Place, text: string, lit: boolean): string {
  const { x, y } = NODES[place];
  const path = `M${x + 20},${y + 35} C${x + 46},${y + 104} ${x - 46},${y + 104} ${x - 25},${y + 50}`;
  return stroke(path, lit) + label(text, { x, y: y + 114 }, lit ? INK.lit : INK.text);
}

/** Arrows run straight across or straight up and down. Two between the same circles each keep to one side. */
function arrow(from: Place, to: Place, text: string, lit: boolean): string {
  if (from === to) return loop(from, text, lit);
  const [a, b] = [NODES[from], NODES[to]];
  const across = a.y === b.y;
  const direction = Math.sign(across ? b.x - a.x : b.y - a.y);
  const reach = ({ width }: { width?: number }) => (width ? (across ? width : BAR_HEIGHT) / 2 : RADIUS);
  const side = a.width || b.width ? 0 : -direction;
  const start = (across ? a.x : a.y) + direction * (reach(a) + 2);
  const end = (across ? b.x : b.y) - direction * (reach(b) + 16);
  const lane = (across ? a.y : a.x) + side * LANE;
  const middle = (start + end + direction * 14) / 2;
  const colour = lit ? INK.lit : INK.text;
  return across
    ? stroke(`M${start},${lane} H${end}`, lit) + label(text, { x: middle, y: lane + (side || -1) * 29 }, colour)
    : stroke(`M${lane},${start} V${end}`, lit) +
        label(text, { x: lane + (side || -1) * 15, y: middle }, colour, 31, side > 0 ? 'start' : 'end');
}

const head = (id: keyof typeof INK, size: number): string =>
  `<marker id="${id}" viewBox="0 0 10 10" refX="${10 - 140 / size}" refY="5" markerUnits="userSpaceOnUse" markerWidth="${size}" markerHeight="${size}" orient="auto"><path d="M0,0 L10,5 L0,10 z" fill="${INK[id]}"/></marker>`;

export function chartSvg({ at, from }: Highlight): string {
  const arrows = CIRCLES.flatMap((circle) =>
    arrowsFrom(circle).map(({ to, label: text }) => arrow(circle, to, text, circle === from && to === at)),
  );
  const nodes = (Object.keys(NODES) as Place[]).map((place) => node(place, place === at));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="DejaVu Sans" font-weight="bold">
    <defs>${head('line', 18)}${head('lit', 24)}</defs>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="${INK.paper}"/>
    ${arrow('start', 'A', '', false)}${arrows.join('')}${nodes.join('')}
  </svg>`;
}

export const EVERY_HIGHLIGHT: Highlight[] = [
  ...(['start', ...CIRCLES, ...ENDPOINTS] as const).map((at) => ({ at })),
  ...CIRCLES.flatMap((from) => arrowsFrom(from).map(({ to }) => ({ at: to, from }))),
];
