import type { Context } from '../context.ts';
import { isGm } from './rights.ts';

/** An undo that would reach past this moment asks first, since it was probably meant for what has just been done. */
export function noteLastingAct({ store, place }: Context): void {
  store.channels.add(place);
  store.channels.setLastingStep(place.channelId, store.actions.nextStep());
}

/** Declares that a command or a button changes something that undo leaves alone. */
export const lasting =
  <Args extends unknown[], Result>(run: (context: Context, ...args: Args) => Result) =>
  (context: Context, ...args: Args): Result => {
    const result = run(context, ...args);
    // The act itself may have made them GM.
    if (isGm(context)) noteLastingAct(context);
    return result;
  };
