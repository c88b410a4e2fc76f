import { playOf } from '../../game/games.ts';
import { changesText, differences, formsOf, isRewritten, type Rewritten } from '../../game/gm/editing.ts';
import type { Imported } from '../../game/gm/transfer.ts';
import type { Artifact, Text, Version } from '../../model/artifact.ts';
import { type Field, FORM_TITLES, fieldsOf } from '../../model/fields.ts';
import { inWords } from '../../model/kinds.ts';
import { remarksOnPicture } from '../../model/pictures.ts';
import { MODELS } from '../../model/state.ts';
import { count } from '../../model/units.ts';
import { asMenu, button, buttons, controlId } from '../controls.ts';
import { embed } from '../embed.ts';
import type { Message, Row } from '../message.ts';
import { bold, capitalised, clip, joinLines, joinParts, plain, prose, signed, small } from '../text.ts';

/** Of all the texts on a panel together, so that it fits on a phone. */
const ROOM_FOR_TEXTS = 120;
const FORMS_IN_A_ROW = 3;
/** What an embed has room for beside the rest of an import's card. */
const LONGEST_REPORT = 5350;
const TOO_LONG = 'The list is long, so it is in the attached file.';

/** The start of a text, to the end of a word. It shows any marks as typed, since it may cut through them. */
export const excerpt = (text: string, length: number): string =>
  plain(clip(text.replaceAll('\n', ' '), length).replace(/,? \S*…$/, '…'));

const valueIn = (artifact: Text, id: string): unknown => (artifact.definition as Record<string, unknown>)[id];

/** Whole, unless a length is given. Then a list that play doles out is only counted. */
export function fieldLine(artifact: Artifact, [id, field]: [string, Field], length?: number): string {
  const { label, kind, doledOut } = field;
  const value = valueIn(artifact, id);
  const { enum: choices, minimum = 0, items } = kind.schema;
  const typed = choices ? capitalised(inWords(value)) : minimum < 0 ? signed(Number(value)) : inWords(value);
  const entries = typed.split('\n');
  if (doledOut && length) return `**${label}:** ${entries.length}`;
  if (doledOut) return joinLines(`**${label}:**`, ...entries.map((entry) => `- ${prose(entry)}`));
  const text = entries.join(items ? ', ' : ' ');
  return `**${label}:** ${length ? excerpt(text, length) : prose(text)}`;
}

export const filledFields = (artifact: Artifact): [string, Field][] =>
  fieldsOf(artifact.game).filter(([id]) => valueIn(artifact, id) !== undefined);

/** The texts that changed last, or else the truth, and then the rest in brief. The forms have each one whole. */
function contents(artifact: Artifact, changed: string[]): string[] {
  const fields = filledFields(artifact);
  const texts = fields.filter(
    ([, { kind, doledOut }]) => !doledOut && (kind.schema.items || (kind.schema.maxLength ?? 0) > ROOM_FOR_TEXTS),
  );
  const fresh = texts.filter(([, { label }]) => changed.includes(label));
  const shown = fresh.length > 0 ? fresh : texts.filter(([id]) => id === 'truth');
  const brief = (field: [string, Field]) => fieldLine(artifact, field, ROOM_FOR_TEXTS / (shown.length || 1));
  const others = texts.flatMap((field) => (shown.includes(field) ? [] : field[1].label)).join(', ');
  const rest = fields.filter((field) => !texts.includes(field)).map(brief);
  return [...shown.map(brief), small(joinParts(others && `Written: ${others}`, ...rest).replaceAll('**', ''))];
}

const remarksOn = (artifact: Artifact): string[] =>
  [...playOf(artifact).remarks(artifact.definition), ...remarksOnPicture(artifact.definition.image)].map(
    (remark) => `⚠️ ${plain(remark)}`,
  );

const putBackButton = (editStep: number | undefined, artifactId?: string) =>
  editStep !== undefined && button('Put back', controlId('put-back', { editStep, artifactId }));

const NEW_ONES_STAY = 'Put back leaves any artifact that an import added: `/artifact delete` removes one.';

const cautionOn = ({ altersEarned }: Rewritten) =>
  altersEarned === true &&
  '⚠️ This changes what players have already earned, and their next cards will show it. `/gm reset` starts them over.';

export const savedNote = (saved: Rewritten): string => joinLines(changesText(saved), cautionOn(saved));

const restoredText = (restored: Rewritten): string => changesText(restored, ['Restored', 'Removed']);

/** For the panel, when only one artifact was put back. */
export const putBackNote = (restored: Rewritten, isOfImport: boolean): string =>
  joinLines(`Put back. ${restoredText(restored)}`, cautionOn(restored), isOfImport && NEW_ONES_STAY);

/** Each is named by what it would restore, with the start of the first such text. */
function versionsMenu(artifact: Artifact, versions: Version[]): Row[] {
  const entries = versions.map((version, at) => {
    const { changed, removed } = differences(artifact, version);
    const [id] = fieldsOf(artifact.game).find(([, { label }]) => label === changed[0]) ?? [];
    const first = changed.length > 0 && `${changed[0]}: ${inWords(id ? valueIn(version, id) : version.name)}`;
    const others = changed.length + removed.length - 1;
    const what = (first || `No ${removed[0]?.toLowerCase() ?? 'change'}`).replace(/\s+/g, ' ');
    const label = `${at + 1} back · ${clip(what, 55)}${others > 0 ? ` (+${others})` : ''}`;
    return button(label, controlId('put-back', { editStep: version.step, artifactId: artifact.id }));
  });
  return entries.length > 0 ? [asMenu('Restore an earlier version…', entries)] : [];
}

/** The private panel on which a GM prepares an artifact. `editStep` is that of the edit which it answers. */
export function panelCard(artifact: Artifact, versions: Version[], note?: string, editStep?: number): Message {
  const { id: artifactId, game, revealed } = artifact;
  const forms = formsOf(game).map((form) => button(FORM_TITLES[form], controlId('fields', { artifactId, form })));
  const [before] = versions;
  const changed = before ? differences({ ...artifact, definition: before.definition }, artifact).changed : [];
  const advice =
    artifact.kind !== 'prepared'
      ? 'It has no secrets yet. Changing or hiding it puts it behind a GM’s screen.'
      : revealed
        ? 'Players see its description, its first look, and what they earn.'
        : 'Players cannot see it until you press **Reveal**. You narrate whatever is left out.';
  return {
    embed: embed({
      title: plain(artifact.name),
      tone: 'gm',
      body: joinLines(...contents(artifact, changed), note ?? advice),
      sections: [{ name: '', lines: remarksOn(artifact) }],
      restIsIn: 'its list of skills',
      footer: joinParts('Behind the screen', MODELS[game].title, revealed ? 'Revealed' : 'Hidden'),
    }),
    rows: [
      ...buttons(...forms.slice(0, FORMS_IN_A_ROW)),
      ...buttons(...forms.slice(FORMS_IN_A_ROW)),
      ...buttons(
        revealed
          ? button('Hide', controlId('hide', { artifactId }))
          : button('Reveal', controlId('reveal', { artifactId, onPanel: true }), 'yes'),
        putBackButton(editStep, artifactId),
        button('Delete', controlId('delete', { artifactId }), 'danger'),
      ),
      ...versionsMenu(artifact, versions),
    ],
    private: true,
  };
}

/** For an import, or for putting one back. Updates come first, since they are what may need putting back. */
export function importCard(
  imported: (Rewritten & Partial<Imported>)[],
  step: number,
  verb: 'Imported' | 'Put back' = 'Imported',
): Message {
  const isImport = verb === 'Imported';
  const canPutBack = isImport && imported.some(isRewritten);
  const lines = imported
    .toSorted((a, b) => Number(isRewritten(b)) - Number(isRewritten(a)))
    .flatMap((each) => [
      joinParts(
        bold(each.artifact.name),
        each.isNew ? 'new' : isRewritten(each) && 'updated, progress kept',
        each.artifact.revealed ? 'revealed' : 'hidden',
        each.clashes && 'the players have one of this name too',
        !each.isNew && (isImport ? changesText(each) : restoredText(each)),
      ),
      cautionOn(each),
      ...remarksOn(each.artifact),
    ])
    .filter(Boolean);
  // No other card says what changed, so none of it may be cut.
  const report = lines.join('\n\n');
  const fits = report.length <= LONGEST_REPORT;
  return {
    embed: embed({
      title: `📦 ${verb} ${count(imported.length, 'artifact')}`,
      tone: 'gm',
      body: joinLines(
        isImport && 'Use `/artifact reveal` for a hidden one, and `/artifact show` to post a revealed one’s card.',
        canPutBack && '**Put back** restores each text as it was before this import.',
        (!isImport || (canPutBack && imported.some(({ isNew }) => isNew))) && NEW_ONES_STAY,
      ),
      sections: [{ name: 'Now here', lines: fits ? lines : [TOO_LONG, imported.map(cautionOn).find(Boolean)] }],
    }),
    file: fits
      ? undefined
      : { name: 'changes.md', contentType: 'text/markdown; charset=utf-8', data: Buffer.from(report) },
    rows: buttons(canPutBack && putBackButton(step)),
    private: true,
  };
}
