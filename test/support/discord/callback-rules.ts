import type { CallbackBody, Interaction } from '../../../src/practice/loopback/interaction.ts';
import { Callback, Flag, InteractionKind, type Modal, OptionKind } from '../../../src/practice/loopback/protocol.ts';
import { choiceProblems } from './command-rules.ts';
import { modalProblems } from './component-rules.ts';
import { requestProblems } from './message-rules.ts';
import type { Problems } from './problems.ts';

interface Given {
  type?: number;
  focused?: boolean;
  options?: Given[];
}

const focusedIn = (given: Given): Given | undefined =>
  given.focused ? given : given.options?.map(focusedIn).find(Boolean);

function legalCallbacks({ payload, exchange }: Interaction): number[] {
  if (payload.type === InteractionKind.autocomplete) return [Callback.choices];
  return [
    Callback.message,
    Callback.defer,
    ...(exchange.source ? [Callback.deferUpdate, Callback.update] : []),
    ...(payload.type === InteractionKind.modalSubmit ? [] : [Callback.modal]),
  ];
}

export function* callbackProblems(interaction: Interaction, { type, data: sent }: CallbackBody): Problems {
  const { payload } = interaction;
  const data = sent ?? {};
  if (!legalCallbacks(interaction).includes(type)) {
    yield `callback ${type} cannot answer an interaction of type ${payload.type}`;
  } else if (type === Callback.message || type === Callback.update) {
    yield* requestProblems(data);
  } else if (type === Callback.defer && (data.flags ?? 0) & ~Flag.ephemeral) {
    yield 'a defer takes no flag but ephemeral';
  } else if (type === Callback.choices) {
    yield* choiceProblems(data.choices ?? [], focusedIn(payload.data)?.type ?? OptionKind.string);
  } else if (type === Callback.modal) {
    yield* modalProblems(data as Modal);
  }
}
