import { asTyped, formsOf, type Rewritten } from '../../game/gm/editing.ts';
import type { Imported } from '../../game/gm/transfer.ts';
import type { Artifact } from '../../model/artifact.ts';
import { type Field, FORM_TITLES, fieldsOf } from '../../model/fields.ts';
import { MODELS } from '../../model/state.ts';
import { button, buttons, controlId } from '../controls.ts';
import { embed } from '../embed.ts';
import type { Message } from '../message.ts';
import { bold, capitalised, clip, count, joinLines, joinParts, plain, signed } from '../text.ts';

const PREVIEW_LENGTH = 300;
const PREVIEW_ENTRIES = 1;

const valueIn = (artifact: Artifact, id: string): unknown => (artifact.definition as Record<string, unknown>)[id];

export function fieldLine(artifact: Artifact, [id, { label, kind, doledOut }]: [string, Field], whole = false): string {
  const value = valueIn(artifact, id);
  if (value === undefined) return `${label}: –`;
  const { enum: choices, minimum = 0, items } = kind.schema;
  const typed = choices ? capitalised(asTyped(value)) : minimum < 0 ? signed(Number(value)) : asTyped(value);
  const entries = doledOut ? typed.split('\n') : undefined;
  if (!entries)
    return `**${label}:** ${plain(clip(typed.replaceAll('\n', items ? ', ' : ' '), whole ? Infinity : PREVIEW_LENGTH))}`;

  const listed = whole ? entries : entries.slice(0, PREVIEW_ENTRIES).map((entry) => clip(entry, PREVIEW_LENGTH / 4));
  const rest = entries.length > listed.length ? [`…and ${entries.length - listed.length} more`] : [];
  return joinLines(`**${label}:**`, ...[...listed, ...rest].map((entry) => `- ${plain(entry)}`));
}

export const filledFields = (artifact: Artifact): [string, Field][] =>
  fieldsOf(artifact.game).filter(([id]) => valueIn(artifact, id) !== undefined);

const putBackButton = (editStep: number | undefined) =>
  editStep !== undefined && button('Put back', controlId('put-back', { editStep }));

export const changesText = ({ changed, removed }: Rewritten): string =>
  [changed.length > 0 && `Changed: ${changed.join(', ')}.`, removed.length > 0 && `Removed: ${removed.join(', ')}.`]
    .filter(Boolean)
    .join(' ') || 'Nothing was changed.';

/** The private panel on which a GM prepares an artifact. */
export function panelCard(artifact: Artifact, editStep: number | undefined, note?: string): Message {
  const { id: artifactId, game, revealed } = artifact;
  const forms = formsOf(game);
  const advice = revealed
    ? 'Players can see its name and description, and what they earn.'
    : 'Players cannot see it until you press **Reveal**. Every field is optional: you narrate whatever is left out.';
  return {
    content: note,
    embed: embed({
      heading: 'Behind the screen',
      title: plain(artifact.name),
      tone: 'gm',
      body: advice,
      sections: forms.map((form) => ({
        name: FORM_TITLES[form],
        lines: fieldsOf(game)
          .filter(([, field]) => field.form === form)
          .map((field) => fieldLine(artifact, field)),
      })),
      restIsIn: 'the forms below',
      footer: joinParts(MODELS[game].title, revealed ? 'Revealed' : 'Hidden'),
    }),
    rows: [
      ...buttons(...forms.map((form) => button(FORM_TITLES[form], controlId('fields', { artifactId, form })))),
      ...buttons(
        revealed
          ? button('Hide', controlId('hide', { artifactId }))
          : button('Reveal', controlId('reveal', { artifactId, onPanel: true }), 'yes'),
        putBackButton(editStep),
        button('Delete', controlId('delete', { artifactId }), 'danger'),
      ),
    ],
    private: true,
  };
}

/** For an import, or for putting one back. Updates come first, since they are what may need putting back. */
export function importCard(imported: (Rewritten & Partial<Imported>)[], step: number, verb = 'Imported'): Message {
  const isRewritten = ({ changed, removed }: Rewritten) => changed.length + removed.length > 0;
  const lines = imported
    .toSorted((a, b) => Number(isRewritten(b)) - Number(isRewritten(a)))
    .map((each) =>
      joinParts(
        bold(each.artifact.name),
        each.isNew ? 'new' : isRewritten(each) && 'updated, progress kept',
        each.artifact.revealed ? 'revealed' : 'hidden',
        each.clashes && 'a quick artifact has this name too',
        !each.isNew && changesText(each),
      ),
    );
  return {
    embed: embed({
      title: `📦 ${verb} ${count(imported.length, 'artifact')}`,
      tone: 'gm',
      body: 'Use `/artifact reveal` for a hidden one, and `/artifact show` to post a revealed one’s card.',
      sections: [{ name: 'Now here', lines }],
      restIsIn: '`/artifact list`',
    }),
    rows: buttons(imported.some(isRewritten) && putBackButton(step)),
    private: true,
  };
}
