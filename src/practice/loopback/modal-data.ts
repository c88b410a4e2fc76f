import { type Component, flatten, type Modal, Part } from './protocol.ts';

/** By the inputs' custom ids. A select takes an option's value, or several. */
export type ModalValues = Record<string, string | string[]>;

function filledIn(input: Component, given: string | string[] | undefined) {
  if (input.type === Part.textInput) return { value: String(given ?? input.value ?? '') };
  const defaults = (input.options ?? []).filter((option) => option.default).map(({ value }) => value);
  return { values: [given ?? defaults].flat() };
}

/** The `data` of a modal's submission, which mirrors the modal's own nesting. */
export function modalData(modal: Modal, values: ModalValues) {
  const parts = flatten(modal.components);
  const stray = Object.keys(values).find((id) => !parts.some(({ custom_id }) => custom_id === id));
  if (stray) throw new Error(`The form "${modal.title}" has no input ${stray}.`);

  const submitted = (part: Component): object => {
    const { type, custom_id, component } = part;
    const head = { type, id: parts.indexOf(part) + 1 };
    if (component) return { ...head, component: submitted(component) };
    return custom_id ? { ...head, custom_id, ...filledIn(part, values[custom_id]) } : head;
  };
  return { custom_id: modal.custom_id, components: modal.components.map(submitted) };
}
