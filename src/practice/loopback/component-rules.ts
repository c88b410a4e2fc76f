import { characters, distinct, optionalText, type Problems, requiredText, within } from './checks.ts';
import { type Component, type Emoji, flatten, type Modal, Part } from './protocol.ts';

const LINK_STYLE = 5;
const SELECTS: number[] = [
  Part.stringSelect,
  Part.userSelect,
  Part.roleSelect,
  Part.mentionableSelect,
  Part.channelSelect,
];
const MODAL_INPUTS = [...SELECTS, Part.textInput, Part.fileUpload, Part.radioGroup, Part.checkboxGroup, Part.checkbox];

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag, though Node 20 does.
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

function* emojiProblems(emoji: Emoji | undefined): Problems {
  if (!emoji || emoji.id) return;
  if (!ONE_EMOJI.test(`${emoji.name}`) && !ONE_EMOJI.test(`${emoji.name}\ufe0f`)) yield `${emoji.name} is not an emoji`;
}

function* buttonProblems(button: Component): Problems {
  yield* within("a button's style", button.style ?? 0, 1, LINK_STYLE);
  yield* optionalText("a button's label", button.label, 80);
  yield* emojiProblems(button.emoji);
  if (!button.label && !button.emoji) yield 'a button needs a label or an emoji';
  if (button.style === LINK_STYLE) {
    yield* requiredText("a link button's url", button.url, 512);
    if (button.custom_id) yield 'a link button takes no custom_id';
  } else {
    yield* requiredText("a button's custom_id", button.custom_id, 100);
    if (button.url) yield 'only a link button takes a url';
  }
}

function* optionProblems({ options = [] }: Component, min: number, max: number): Problems {
  yield* within('the number of options', options.length, min, max);
  yield* distinct(
    'option values',
    options.map(({ value }) => value),
  );
  for (const option of options) {
    yield* requiredText("an option's label", option.label, 100);
    yield* requiredText("an option's value", option.value, 100);
    yield* optionalText("an option's description", option.description, 100);
    yield* emojiProblems(option.emoji);
  }
}

function* selectProblems(select: Component): Problems {
  const { min_values = 1, max_values = 1, options = [] } = select;
  const listed = select.type === Part.stringSelect;
  yield* optionalText("a select's placeholder", select.placeholder, 150);
  if (listed) yield* optionProblems(select, 1, 25);
  yield* within('max_values', max_values, 1, listed ? options.length : 25);
  yield* within('min_values', min_values, 0, max_values);
  yield* within('the number of default options', options.filter((option) => option.default).length, 0, max_values);
}

function* textInputProblems(input: Component): Problems {
  const { min_length = 0, max_length = 4000 } = input;
  yield* within("a text input's style", input.style ?? 0, 1, 2);
  yield* within('max_length', max_length, 1, 4000);
  yield* within('min_length', min_length, 0, max_length);
  yield* optionalText("a text input's placeholder", input.placeholder, 100);
  if (input.value) yield* within("the length of a text input's value", characters(input.value), min_length, max_length);
}

function* inputProblems(input: Component): Problems {
  yield* requiredText("an input's custom_id", input.custom_id, 100);
  if (SELECTS.includes(input.type)) yield* selectProblems(input);
  if (input.type === Part.textInput) yield* textInputProblems(input);
  if (input.type === Part.fileUpload) yield* within("an upload's max_values", input.max_values ?? 1, 1, 10);
  if (input.type === Part.radioGroup) yield* optionProblems(input, 2, 10);
  if (input.type === Part.checkboxGroup) yield* optionProblems(input, 1, 10);
}

function* rowProblems({ components = [] }: Component): Problems {
  yield* within('the number of components in a row', components.length, 1, 5);
  for (const { type } of components) {
    if (SELECTS.includes(type) && components.length > 1) yield 'a select needs a row to itself';
    if (!SELECTS.includes(type) && type !== Part.button) yield `a message's row cannot hold type ${type}`;
  }
}

const distinctIds = (parts: Component[]): Problems =>
  distinct(
    'custom ids',
    parts.map((part) => part.custom_id),
  );

export function* messageComponentProblems(components: Component[], isV2: boolean): Problems {
  const parts = flatten(components);
  if (isV2) {
    yield* within('the number of components', parts.length, 0, 40);
  } else {
    yield* within('the number of rows', components.length, 0, 5);
    if (components.some(({ type }) => type !== Part.row)) yield 'top-level components must be rows';
  }
  yield* distinctIds(parts);
  for (const part of parts) {
    if (part.type === Part.row) yield* rowProblems(part);
    if (part.type === Part.button) yield* buttonProblems(part);
    if (part.type === Part.textDisplay) yield* requiredText('a text display', part.content, 4000);
    if (SELECTS.includes(part.type)) yield* inputProblems(part);
  }
}

function* modalPartProblems(part: Component): Problems {
  if (part.type === Part.textDisplay) {
    yield* requiredText('a text display', part.content, 4000);
  } else if (part.type === Part.label) {
    yield* requiredText('a label', part.label, 45);
    yield* optionalText("a label's description", part.description, 100);
    if (!MODAL_INPUTS.includes(part.component?.type ?? 0)) yield 'a label must wrap one input';
    if (part.component?.label) yield 'an input inside a label takes no label of its own';
  } else if (part.type === Part.row) {
    const [input, ...others] = part.components ?? [];
    if (input?.type !== Part.textInput || others.length > 0) yield "a modal's row must hold one text input";
    yield* requiredText('a label', input?.label, 45);
  } else {
    yield `a modal cannot hold type ${part.type}`;
  }
}

export function* modalProblems({ title, custom_id, components = [] }: Modal): Problems {
  yield* requiredText("a modal's title", title, 45);
  yield* requiredText("a modal's custom_id", custom_id, 100);
  yield* within('the number of parts in a modal', components.length, 1, 5);
  for (const part of components) yield* modalPartProblems(part);
  const inputs = flatten(components).filter(({ type }) => MODAL_INPUTS.includes(type));
  yield* distinctIds(inputs);
  for (const input of inputs) {
    yield* inputProblems(input);
    if (input.disabled) yield 'nothing in a modal may be disabled';
    if (input.min_values === 0 && input.required !== false) yield 'min_values 0 needs required: false';
  }
}
