import { type Component, flatten, type Modal, Part } from '../../../src/practice/loopback/protocol.ts';
import { characters, distinct, optionalText, type Problems, requiredText, within } from './problems.ts';

// Whatever Curio does not send is refused, so that nothing passes unchecked.

function* buttonProblems(button: Component): Problems {
  yield* within("a button's style", button.style ?? 0, 1, 4);
  yield* requiredText("a button's label", button.label, 80);
  yield* requiredText("a button's custom_id", button.custom_id, 100);
  if (button.url || button.emoji) yield 'a button takes no url or emoji';
}

function* optionProblems({ options = [] }: Component, fewest: number, most: number, mostChosen: number): Problems {
  yield* within('the number of options', options.length, fewest, most);
  yield* distinct(
    'option values',
    options.map(({ value }) => value),
  );
  for (const option of options) {
    yield* requiredText("an option's label", option.label, 100);
    yield* requiredText("an option's value", option.value, 100);
    yield* optionalText("an option's description", option.description, 100);
    if (option.emoji) yield 'an option takes no emoji';
  }
  yield* within('the number of default options', options.filter((option) => option.default).length, 0, mostChosen);
}

function* countProblems({ min_values = 1, max_values = 1 }: Component, most: number): Problems {
  yield* within('max_values', max_values, 1, most);
  yield* within('min_values', min_values, 0, max_values);
}

function* selectProblems(select: Component): Problems {
  yield* requiredText("a select's custom_id", select.custom_id, 100);
  yield* optionalText("a select's placeholder", select.placeholder, 150);
  yield* optionProblems(select, 1, 25, select.max_values ?? 1);
  yield* countProblems(select, select.options?.length ?? 0);
}

function* checkboxGroupProblems(group: Component): Problems {
  const { options = [], max_values = options.length } = group;
  yield* optionProblems(group, 1, 10, max_values);
  yield* countProblems({ ...group, max_values }, options.length);
}

function* textInputProblems(input: Component): Problems {
  const { min_length = 0, max_length = 4000 } = input;
  yield* within("a text input's style", input.style ?? 0, 1, 2);
  yield* within('max_length', max_length, 1, 4000);
  yield* within('min_length', min_length, 0, max_length);
  yield* optionalText("a text input's placeholder", input.placeholder, 100);
  if (input.value) yield* within("the length of a text input's value", characters(input.value), min_length, max_length);
}

function* rowProblems({ type, components = [] }: Component): Problems {
  if (type !== Part.row) yield 'top-level components must be rows';
  yield* within('the number of components in a row', components.length, 1, 5);
  for (const part of components) {
    if (part.type === Part.button) yield* buttonProblems(part);
    else if (part.type !== Part.stringSelect) yield `a message's row cannot hold type ${part.type}`;
    else if (components.length > 1) yield 'a select needs a row to itself';
    else yield* selectProblems(part);
  }
}

const distinctIds = (parts: Component[]): Problems =>
  distinct(
    'custom ids',
    parts.map((part) => part.custom_id),
  );

export function* messageComponentProblems(rows: Component[]): Problems {
  yield* within('the number of rows', rows.length, 0, 5);
  yield* distinctIds(flatten(rows));
  for (const row of rows) yield* rowProblems(row);
}

const INPUT_RULES: Record<number, (input: Component) => Problems> = {
  [Part.textInput]: textInputProblems,
  [Part.stringSelect]: selectProblems,
  [Part.radioGroup]: (group) => optionProblems(group, 2, 10, 1),
  [Part.checkboxGroup]: checkboxGroupProblems,
  [Part.checkbox]: ({ required }) => (required ? ['a checkbox cannot be required'] : []),
  [Part.fileUpload]: (upload) => countProblems(upload, 10),
};

function* inputProblems(input: Component): Problems {
  yield* INPUT_RULES[input.type]?.(input) ?? ['a label must wrap one input'];
  yield* requiredText("an input's custom_id", input.custom_id, 100);
  if (input.label) yield 'an input inside a label takes no label of its own';
  if (input.disabled) yield 'nothing in a modal may be disabled';
  if (input.min_values === 0 && input.required !== false) yield 'min_values 0 needs required: false';
}

function* modalPartProblems(part: Component): Problems {
  if (part.type === Part.textDisplay) {
    yield* requiredText('a text display', part.content, 4000);
  } else if (part.type === Part.label) {
    yield* requiredText('a label', part.label, 45);
    yield* optionalText("a label's description", part.description, 100);
    yield* inputProblems(part.component ?? part);
  } else {
    yield `a modal cannot hold type ${part.type}`;
  }
}

export function* modalProblems({ title, custom_id, components = [] }: Modal): Problems {
  yield* requiredText("a modal's title", title, 45);
  yield* requiredText("a modal's custom_id", custom_id, 100);
  yield* within('the number of parts in a modal', components.length, 1, 5);
  for (const part of components) yield* modalPartProblems(part);
  yield* distinctIds(flatten(components));
}
