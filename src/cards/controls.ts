import { type APIButtonComponent, type APISelectMenuOption, ButtonStyle, ComponentType } from 'discord.js';
import { DISCORD_LIMITS } from '../model/limits.ts';
import type { CardId } from '../model/progress.ts';
import type { Row } from './message.ts';
import { clip } from './text.ts';

/** Every button and menu. Cards stay in channels for years, so a name here keeps its meaning for good. */
export type ControlName =
  | 'again'
  | 'approach'
  | 'join-gurps'
  | 'rule'
  | 'withdraw'
  | 'roll'
  | 'run'
  | 'pace'
  | 'join-exp'
  | 'theatrical'
  | 'take-over'
  | 'vouch'
  | 'off'
  | 'off-mine'
  | 'gm-view'
  | 'gm-focus'
  | 'narrate'
  | 'inbox'
  | 'undo'
  | 'lock'
  | 'identify'
  | 'reset'
  | 'force'
  | 'set'
  | 'dice'
  | 'edit'
  | 'fields'
  | 'reveal'
  | 'hide'
  | 'delete'
  | 'artifacts'
  | 'sheet'
  | 'my-data'
  | 'forget-me'
  | 'forget-server';

/** The router's own, which carry on from a draft: with a chosen answer, a form to open, or a form's answers. */
export type DraftControl = 'answer' | 'form' | 'submit';

export type Control = [name: ControlName | DraftControl, ...args: (string | number)[]];

export const controlId = (control: Control): string => control.join(':');

export function readControlId(id: string): { name: string; args: string[] } {
  const [name = '', ...args] = id.split(':');
  return { name, args };
}

export const onCard = (name: ControlName, card: CardId, ...rest: (string | number)[]): Control => [
  name,
  card.artifactId,
  card.characterId,
  card.revision,
  ...rest,
];

export const cardIn = ([artifactId = '', characterId = '', revision]: string[]): CardId => ({
  artifactId,
  characterId,
  revision: Number(revision),
});

const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  yes: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export const button = (label: string, control: Control, style: keyof typeof STYLES = 'plain'): APIButtonComponent => ({
  type: ComponentType.Button,
  style: STYLES[style],
  label: clip(label, 80),
  custom_id: controlId(control),
});

/** False or undefined where the button does not apply. */
export type MaybeButton = APIButtonComponent | false | undefined;

/** As many rows as the buttons need. */
export function buttons(...candidates: MaybeButton[]): Row[] {
  const present = candidates.filter((each) => typeof each === 'object');
  const rows: Row[] = [];
  for (let first = 0; first < present.length; first += 5) {
    rows.push({ type: ComponentType.ActionRow, components: present.slice(first, first + 5) });
  }
  return rows;
}

export const menu = (placeholder: string, control: Control, options: APISelectMenuOption[]): Row => ({
  type: ComponentType.ActionRow,
  components: [
    {
      type: ComponentType.StringSelect,
      custom_id: controlId(control),
      placeholder,
      options: options
        .slice(0, DISCORD_LIMITS.choices)
        .map((option) => ({ ...option, label: clip(option.label, DISCORD_LIMITS.choiceLength) })),
    },
  ],
});
