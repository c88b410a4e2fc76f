import { wordKey } from '../../model/kinds.ts';
import { isKeyLike } from './keys.ts';
import {
  type Change,
  keyColumn,
  type Line,
  opensField,
  type Slip,
  type Spot,
  shiftedBy,
  slip,
  takeWhile,
  toLine,
} from './lines.ts';
import { excerpt, type Mistake } from './mistakes.ts';
import type { Part } from './yaml.ts';

const USUAL_STEP = 2;

const isField = ({ key }: Line): boolean => key !== undefined && isKeyLike(key);
const opensArtifact = (line: Line): boolean => line.dash !== '' && isField(line);

/** Lines that should start in one column. */
interface Block {
  members: Line[];
  columnOf(line: Line): number;
  /** Settles a tied vote. */
  likeliest?: number;
}

/** From the last line up to here that `opens` a stretch, until the next that does. */
function stretchAround({ line, above, below }: Spot, opens: (line: Line) => boolean): Line[] {
  const upToHere = [...above, line];
  const start = Math.max(0, upToHere.map(opens).lastIndexOf(true));
  return [...upToHere.slice(start), ...takeWhile(below, (each) => !opens(each))];
}

/** The entries of a line's field, the fields of its artifact, and the file's artifacts. */
function blocksAround(spot: Spot): Block[] {
  const { line } = spot;
  const [field, ...underField] = stretchAround(spot, isField);
  const entries = field?.value === '' ? underField.filter((each) => each.dash || opensField(each)) : [];
  const isMisnamed = (each: Line) =>
    each === line && each.key && !each.dash && !opensField(each) && wordKey(each.key) !== 'artifacts';
  const fields = stretchAround(spot, opensArtifact).filter((each) => isField(each) || isMisnamed(each));
  return [
    { members: entries, columnOf: ({ indent }) => indent, likeliest: field && keyColumn(field) + USUAL_STEP },
    { members: fields, columnOf: keyColumn },
    { members: spot.lines.filter(opensArtifact), columnOf: ({ indent }) => indent },
  ];
}

/** The first line that stands apart from most of its block, and one that shows where it belongs. */
function oddOneOut({ members, columnOf, likeliest }: Block): { odd: Line; model: Line; shift: number } | undefined {
  const votes = (line: Line) =>
    members.filter((each) => columnOf(each) === columnOf(line)).length + (columnOf(line) === likeliest ? 0.5 : 0);
  const model = members.reduce<Line | undefined>(
    (best, each) => (best && votes(best) >= votes(each) ? best : each),
    undefined,
  );
  const odd = model && members.find((each) => columnOf(each) !== columnOf(model));
  return odd && { odd, model, shift: columnOf(model) - columnOf(odd) };
}

export function misaligned(spot: Spot): Slip | undefined {
  const found = blocksAround(spot).map(oddOneOut).find(Boolean);
  if (!found) return undefined;
  const { odd, model, shift } = found;
  const spaces = Math.abs(shift) === 1 ? 'a space' : `${Math.abs(shift)} spaces`;
  const mark = odd.dash && model.dash ? 'the dash' : `“${excerpt(model.key ?? model.value)}”`;
  const advice =
    `its indentation is wrong. ${shift > 0 ? 'Add' : 'Remove'} ${spaces} at its start, ` +
    `so that it lines up with ${mark} on line ${model.index + 1}.`;
  // A whole artifact may have gone astray along with its dash.
  const after = spot.lines.filter(({ index }) => index > odd.index);
  const carried = opensArtifact(odd) && opensArtifact(model) ? takeWhile(after, (each) => !opensArtifact(each)) : [];
  return slip(spot, odd, advice, [odd, ...carried].map(shiftedBy(shift)));
}

/** A name that has no dash where other artifacts' names have: the file's first field, or one under their dashes. */
export function missingDash(spot: Spot): Slip | undefined {
  const fields = spot.lines.filter(isField);
  const names = fields.filter(({ key = '' }) => wordKey(key) === 'name');
  const model = names.find(opensArtifact);
  const lacksDash = (each: Line) => !each.dash && (each === fields[0] || each.indent === model?.indent);
  const odd = names.find(lacksDash);
  if (!model || !odd) return undefined;

  const rest = takeWhile(fields.slice(fields.indexOf(odd) + 1), (each) => !each.dash && each.indent === odd.indent);
  const dashed: Change = [odd, `${' '.repeat(model.indent)}${model.dash}${odd.text.trimStart()}`];
  const advice = 'each artifact starts with a dash, as in “- name:”, and its other fields line up under “name”.';
  return slip(spot, odd, advice, [dashed, ...rest.map(shiftedBy(keyColumn(model) - odd.indent))]);
}

function isMutedHeading({ text }: Line): boolean {
  const [, word, rest = ''] = /^ *#([^:]{1,40})(?:$|(:.*))/.exec(text) ?? [];
  return word !== undefined && (isKeyLike(word) || /^: *(?:[|>]-? *)?(?:#|$)/.test(rest));
}

/** A # before a field's name alone leaves that field's lines to the one above, which players may see. */
export function orphanedLines(source: string[], key: Part, value: Part): Mistake[] {
  const last = value.is === 'text' ? value : value.is === 'list' ? value.entries.at(-1) : value.pairs.at(-1)?.key;
  const [field, ...under] = source.slice(key.line - 1, last?.line ?? 0).map((text, at) => toLine(text, key.line + at));
  const heading = under.find((line) => field && line.indent <= keyColumn(field) && isMutedHeading(line));
  const advice = `the lines under this note would join ${excerpt(field?.key ?? '')}. Start each with # too, or remove the note.`;
  return heading ? [{ line: heading.index, advice }] : [];
}
