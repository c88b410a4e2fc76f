import { OptionKind } from '../loopback/protocol.ts';
import { perform, showProblem } from './acts.ts';
import { bare, type Line, parseLine, readValues } from './command-line.ts';
import { setup } from './connection.ts';
import { box, element, required, span } from './dom.ts';
import { memory, remember } from './memory.ts';
import { commandSuggestions, type Suggestion, suggest } from './suggestions.ts';

const REMEMBERED_LINES = 50;

const input = required<HTMLInputElement>('#line');
const menu = required('#suggestions');
const usage = required('#usage');
const picker = required<HTMLInputElement>('#upload input');

let suggestions: Suggestion[] = [];
/** Nothing is highlighted until an arrow key is pressed, so that Enter sends a pasted line as it is. */
let highlighted = -1;
/** The command that a chosen file is for. */
let pathInBox: string | undefined;
/** While the arrow keys go through sent lines: how far back, and the line that was being typed. */
let recall: { stepsBack: number; unsent: string } | undefined;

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

/** Each option is shown with the value that was read for it, so that it is plain where one ends. */
function showUsage(line: Line | undefined): void {
  usage.hidden = !line;
  required('#upload').hidden = !uploadOption(line);
  if (!line) return;
  const { path, description, options } = line.command;
  const current = line.entries.at(-1)?.option;
  const chips = options.map((option) => {
    const value = bare(line.entries.find((entry) => entry.option === option)?.text ?? '');
    const states = ['chip', option.required && !value && 'required', option === current && 'current'];
    return span(states.filter(Boolean).join(' '), option.name, value && span('value', value));
  });
  const slips = line.entries.filter(({ option }) => !option).map(({ label }) => span('chip problem', label));
  usage.replaceChildren(
    box('chips', span('name', `/${path}`), ...slips, ...chips),
    box('subtext', current?.description ?? description),
  );
}

/** Every change to the box's text comes through here. */
function showLine(typed: string): void {
  if (input.value !== typed) input.value = typed;
  const line = parseLine(typed, setup);
  if (line?.command.path !== pathInBox) picker.value = '';
  pathInBox = line?.command.path;
  remember({ line: typed });
  showUsage(line);
}

async function onEdit(): Promise<void> {
  const typed = input.value;
  recall = undefined;
  showProblem();
  showLine(typed);
  const list = await suggest(typed);
  // An autocomplete can come back after more has been typed.
  if (input.value === typed && document.activeElement === input) showSuggestions(list);
}

function setLine(line: string): void {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  showSuggestions([]);
  void onEdit();
}

function recallLine(step: number): void {
  const sent = memory.sentLines ?? [];
  const { stepsBack, unsent } = recall ?? { stepsBack: 0, unsent: input.value };
  recall = { stepsBack: Math.max(0, Math.min(stepsBack + step, sent.length)), unsent };
  showProblem();
  showLine(sent[sent.length - recall.stepsBack] ?? unsent);
}

/** Why the line cannot be sent, if it cannot. A missing option is also started for the user. */
function objection(line: Line): string | undefined {
  const { values, complaints } = readValues(line, setup);
  if (complaints.length > 0) return complaints.join(' ');
  const given = [...Object.keys(values), picker.files?.length && uploadOption(line)?.name];
  const missing = line.command.options.find((option) => option.required && !given.includes(option.name));
  if (!missing) return undefined;
  if (missing.type === OptionKind.attachment) picker.focus();
  else if (!line.entries.some(({ option }) => option === missing)) setLine(`${input.value.trimEnd()} ${missing.name}:`);
  return `${missing.name} is required.`;
}

/** One likely command is put in the box to be checked, and several are left to choose from. */
function offerCommands(typed: string): void {
  const likely = commandSuggestions(typed);
  const [first] = likely;
  if (!first) {
    showProblem(
      `${/^\s*\//.test(typed) ? 'There is no such command' : 'Only commands work here'}. Type / to see them.`,
    );
  } else if (likely.length === 1) {
    setLine(first.line);
    showProblem(`Did you mean ${first.label}? Nothing has been sent yet.`);
  } else {
    input.focus();
    showSuggestions(likely, 0);
  }
}

async function submit(): Promise<void> {
  const typed = input.value;
  if (typed.trim() === '') return;
  const line = parseLine(typed, setup);
  if (!line) return offerCommands(typed);
  const problem = objection(line);
  if (problem) return showProblem(problem);
  const [file] = picker.files ?? [];
  const name = uploadOption(line)?.name;
  const earlier = (memory.sentLines ?? []).filter((sent) => sent !== typed);
  remember({ sentLines: [...earlier, typed].slice(-REMEMBERED_LINES) });
  setLine('');
  const act = { kind: 'command', path: line.command.path, values: readValues(line, setup).values } as const;
  const outcome = await perform(act, name && file ? [[name, file]] : []);
  if (input.value !== '' || (outcome && !outcome.error && !outcome.fruitless)) return;
  showLine(typed);
  // Selected, so that it can be mended or typed over.
  if (document.activeElement === input) input.select();
}

/** Whether the key meant something to the menu. */
function steerMenu(key: string): boolean {
  const count = suggestions.length;
  const picked = suggestions[key === 'Tab' ? Math.max(highlighted, 0) : highlighted];
  if (key === 'ArrowDown') showSuggestions(suggestions, (highlighted + 1) % count);
  else if (key === 'ArrowUp') showSuggestions(suggestions, (Math.max(highlighted, 0) + count - 1) % count);
  else if (key === 'Escape') showSuggestions([]);
  else if (picked && (key === 'Tab' || key === 'Enter')) setLine(picked.line);
  else return false;
  return true;
}

function onKey(event: KeyboardEvent): void {
  if (event.shiftKey || event.isComposing) return;
  if (suggestions.length > 0) {
    if (steerMenu(event.key)) event.preventDefault();
  } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
    recallLine(event.key === 'ArrowUp' ? 1 : -1);
    event.preventDefault();
  }
}

/** As in Discord, a slash typed anywhere starts a command. */
function onSlash(event: KeyboardEvent): void {
  if (event.key === '/' && !document.activeElement?.closest('input, dialog')) input.focus();
}

export function startComposer(): void {
  showLine(memory.line ?? '');
  input.oninput = onEdit;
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
