import type { CommandOption } from '../loopback/protocol.ts';
import { perform, showProblem } from './acts.ts';
import { commandsLike, readLine, readOptions } from './commands.ts';
import { send } from './connection.ts';
import { required } from './dom.ts';
import {
  addField,
  command,
  currentDraft,
  describe,
  fieldNamed,
  optionOf,
  showDraft,
  unusedOptions,
  values,
  wantingField,
} from './draft.ts';
import { uploadsIn } from './form-parts.ts';
import { type Draft, memory, remember } from './memory.ts';
import { type Suggestion, showSuggestions, steerSuggestions } from './suggestions.ts';

const composer = required('#composer');
/** Finds a command, and then its further options. What is typed here is never sent as it stands. */
const line = required<HTMLInputElement>('#line');

let autocompletes = 0;

const seeksCommand = () => !command || line.value.trimStart().startsWith('/');

const namesOf = (options: CommandOption[]) => options.map(({ name }) => name);

/** After every change. Unless told where, the focus goes to the first field that wants filling. */
function moveOn(next: HTMLElement = wantingField() ?? line): void {
  next.focus();
  onEdit();
}

function begin(draft: Draft): void {
  showDraft(draft);
  moveOn();
}

/** Lays a line that was typed or pasted whole out in fields, where it can be checked. */
function layOut(): boolean {
  const read = readLine(line.value);
  if (!read) return false;
  begin({ path: read.command.path, texts: readOptions(read.rest, namesOf(read.command.options)) });
  return true;
}

function addOption(option: CommandOption): void {
  line.value = '';
  moveOn(addField(option));
}

function lineSuggestions(): Suggestion[] {
  const typed = line.value.trim().toLowerCase();
  if (!seeksCommand()) {
    const options = unusedOptions().filter(({ name }) => name.includes(typed));
    return options.map((option) => ({ label: option.name, detail: option.description, take: () => addOption(option) }));
  }
  const { command: whole } = readLine(typed) ?? {};
  if (whole) return [{ label: `/${whole.path}`, detail: whole.description, take: layOut }];
  const likely = typed ? commandsLike(typed) : [];
  return likely.map(({ path, description }) => ({
    label: `/${path}`,
    detail: description,
    take: () => begin({ path }),
  }));
}

async function suggestValues(field: HTMLInputElement, path: string): Promise<void> {
  const { name: focused, value: typed } = field;
  const turn = ++autocompletes;
  const outcome = await send({ kind: 'autocomplete', path, focused, values: { ...values(), [focused]: typed } });
  // A late answer would change the list under someone who is choosing from it.
  if (turn !== autocompletes || document.activeElement !== field) return;
  const take = (value: string | number) => () => {
    field.value = String(value);
    moveOn();
  };
  showSuggestions((outcome?.choices ?? []).map(({ name, value }) => ({ label: name, take: take(value) })));
}

function suggest(): void {
  describe();
  const focused = document.activeElement;
  showSuggestions(focused === line ? lineSuggestions() : []);
  if (command && optionOf(focused)?.autocomplete) void suggestValues(focused as HTMLInputElement, command.path);
}

function onEdit(): void {
  remember({ draft: currentDraft() });
  showProblem();
  suggest();
}

/** As in Discord, the name of an option that has no value yet, with its colon, moves on to that option's field. */
function onInput({ target }: Event): void {
  const { name: own, value: typed } = target as HTMLInputElement;
  const vacant = namesOf(command?.options ?? []).filter((name) => !fieldNamed(name)?.value);
  const names = own ? [own, ...vacant] : vacant;
  const opens = (name: string) => (own ? ` ${typed}`.includes(` ${name}:`) : typed.trimStart().startsWith(`${name}:`));
  if (names.some(opens)) {
    const read = readOptions(typed, names);
    showDraft({ path: command?.path, texts: { ...currentDraft().texts, ...(own && { [own]: '' }), ...read } });
    fieldNamed(Object.keys(read).at(-1))?.focus();
  }
  onEdit();
}

/** Enter never sends the line's own text, unless that is a whole command with no options to check. */
function takeLine(): boolean {
  const [first] = lineSuggestions();
  if (seeksCommand() && layOut()) return command?.options.length === 0;
  if (first) first.take();
  else if (!seeksCommand()) showProblem(`/${command?.path} has no such option. Clear the line to see them.`);
  else showProblem('There is no such command, and only commands work here. Type / to see them.');
  return false;
}

async function submit(): Promise<void> {
  if ((line.value.trim() && !takeLine()) || !command) return;
  const wanting = wantingField();
  if (wanting) {
    wanting.focus();
    return showProblem(`${wanting.name} needs ${wanting.title || 'a value'}.`);
  }
  const draft = currentDraft();
  const hasOptions = command.options.length > 0;
  const answer = perform({ kind: 'command', path: command.path, values: values() }, uploadsIn(composer));
  begin({});
  const outcome = await answer;
  // One that came to nothing is put back to be mended.
  const failed = !outcome || outcome.error || (outcome.fruitless && hasOptions);
  if (failed && !command && line.value === '') showDraft(draft);
}

function onKey(event: KeyboardEvent): void {
  const { key, target, shiftKey, isComposing, defaultPrevented } = event;
  if (shiftKey || isComposing || defaultPrevented) return;
  if (steerSuggestions(key, target === line && line.value !== '')) event.preventDefault();
}

export function startComposer(): void {
  showDraft(memory.draft ?? {});
  composer.oninput = onInput;
  composer.onkeydown = onKey;
  composer.addEventListener('focusin', suggest);
  composer.addEventListener('focusout', () => showSuggestions([]));
  composer.onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };
  // Taking the focus would change the line above the fields, and so move the button from under the pointer.
  required('#abandon').onmousedown = (event) => event.preventDefault();
  required('#abandon').onclick = () => begin({});
  required('#posts').onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches('.mention')) begin({ path: target.value });
  };
  // As in Discord, a slash typed anywhere starts a command.
  document.onkeydown = ({ key }) => {
    if (key === '/' && !document.activeElement?.closest('input, dialog')) line.focus();
  };
}
