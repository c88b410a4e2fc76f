import { OptionKind } from '../loopback/protocol.ts';
import { perform } from './acts.ts';
import { type Line, parseLine, readValues, strayText } from './command-line.ts';
import { showProblem } from './connection.ts';
import { box, element, required, span } from './dom.ts';
import { type Suggestion, suggest } from './suggestions.ts';

const input = required<HTMLInputElement>('#line');
const menu = required('#suggestions');
const usage = required('#usage');
const picker = required<HTMLInputElement>('#upload input');

let suggestions: Suggestion[] = [];
/** Nothing is highlighted until an arrow key is pressed, so that Enter sends a pasted line as it is. */
let highlighted = -1;

const uploadOption = (line?: Line) => line?.command.options.find(({ type }) => type === OptionKind.attachment);

function showSuggestions(list: Suggestion[], index = -1): void {
  suggestions = list;
  highlighted = index;
  const items = list.map(({ label, detail, line }, position) =>
    element(
      'div',
      {
        id: `suggestion-${position}`,
        role: 'option',
        ariaSelected: String(position === index),
        onclick: () => setLine(line),
      },
      span('label', label),
      span('subtext', detail),
    ),
  );
  menu.replaceChildren(...items);
  menu.hidden = list.length === 0;
  input.ariaExpanded = String(!menu.hidden);
  input.setAttribute('aria-activedescendant', items[index]?.id ?? '');
  items[index]?.scrollIntoView({ block: 'nearest' });
}

function showUsage(line: Line | undefined): void {
  usage.hidden = !line;
  required('#upload').hidden = !uploadOption(line);
  if (!line) return;
  const { path, description, options } = line.command;
  const current = line.entries.at(-1)?.option;
  const chips = options.map((option) =>
    span(
      ['chip', option.required && 'required', option === current && 'current'].filter(Boolean).join(' '),
      option.name,
    ),
  );
  usage.replaceChildren(
    box('chips', span('name', `/${path}`), ...chips),
    box('subtext', current?.description ?? description),
  );
}

async function refresh(): Promise<void> {
  const typed = input.value;
  showProblem();
  showUsage(parseLine(typed));
  const list = await suggest(typed);
  // An autocomplete can come back after more has been typed.
  if (input.value === typed && document.activeElement === input) showSuggestions(list);
}

function setLine(line: string): void {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  showSuggestions([]);
  void refresh();
}

/** Why the line cannot be sent, if it cannot. A missing option is also started for the user. */
function objection(line: Line): string | undefined {
  const stray = strayText(input.value, line);
  if (stray) return `“${stray}” belongs to no option. Write each one as name:value.`;
  const { values, complaints } = readValues(line);
  if (complaints.length > 0) return complaints.join(' ');
  const given = [...Object.keys(values), picker.files?.length && uploadOption(line)?.name];
  const missing = line.command.options.find((option) => option.required && !given.includes(option.name));
  if (!missing) return undefined;
  if (missing.type === OptionKind.attachment) picker.focus();
  else if (!line.entries.some(({ option }) => option === missing)) setLine(`${input.value.trimEnd()} ${missing.name}:`);
  return `${missing.name} is required.`;
}

async function submit(): Promise<void> {
  const typed = input.value;
  const line = parseLine(typed);
  if (!line) {
    const [first] = await suggest(typed);
    if (first) setLine(first.line);
    else showProblem('Only commands work here. Type / to see them.');
    return;
  }
  const problem = objection(line);
  if (problem) return showProblem(problem);
  const [file] = picker.files ?? [];
  const name = uploadOption(line)?.name;
  picker.value = '';
  setLine('');
  const act = { kind: 'command', path: line.command.path, values: readValues(line).values } as const;
  const sent = await perform(act, name && file ? { [name]: file } : {});
  if (!sent && input.value === '') input.value = typed;
}

function onKey(event: KeyboardEvent): void {
  const count = suggestions.length;
  if (count === 0 || event.shiftKey || event.isComposing) return;
  const picked = suggestions[event.key === 'Tab' ? Math.max(highlighted, 0) : highlighted];
  if (event.key === 'ArrowDown') showSuggestions(suggestions, (highlighted + 1) % count);
  else if (event.key === 'ArrowUp') showSuggestions(suggestions, (Math.max(highlighted, 0) + count - 1) % count);
  else if (event.key === 'Escape') showSuggestions([]);
  else if (picked && (event.key === 'Tab' || event.key === 'Enter')) setLine(picked.line);
  else return;
  event.preventDefault();
}

/** As in Discord, a slash typed anywhere starts a command. */
function onSlash(event: KeyboardEvent): void {
  if (event.key === '/' && !document.activeElement?.closest('input, dialog')) input.focus();
}

export function startComposer(): void {
  input.oninput = refresh;
  input.onkeydown = onKey;
  input.onblur = () => showSuggestions([]);
  // A press on the menu would otherwise blur the box, and close the menu before the click lands.
  menu.onmousedown = (event) => event.preventDefault();
  picker.onchange = () => input.focus();
  document.onkeydown = onSlash;
  required('#composer').onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };
}
