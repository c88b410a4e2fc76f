import { EventEmitter, once } from 'node:events';
import type { Message } from './message.ts';
import { Callback, type Choice, type Modal } from './protocol.ts';

const PATIENCE_MS = 20_000;

/** One interaction as its user sees it. It goes on filling in as the bot edits and follows up. */
export class Exchange {
  /** The callback's type, or undefined while none has been accepted. */
  type?: number;
  /** Made or updated by the callback; after a defer, by the edit. */
  message?: Message;
  readonly followUps: Message[] = [];
  modal?: Modal;
  choices?: Choice[];
  readonly #changes = new EventEmitter();

  constructor(
    readonly id: string,
    /** The message whose component began this exchange, or opened its modal. */
    readonly source?: Message,
  ) {}

  get isSettled(): boolean {
    const deferred = this.type === Callback.defer || this.type === Callback.deferUpdate;
    return deferred ? this.message !== undefined : this.type !== undefined;
  }

  /** Waits for a deferred reply's edit, or for the retry of a callback that failed. */
  settled(): Promise<Exchange> {
    return this.#until('its reply', () => (this.isSettled ? this : undefined));
  }

  followUp(index = 0): Promise<Message> {
    return this.#until(`follow-up ${index}`, () => this.followUps[index]);
  }

  changed(): void {
    this.#changes.emit('change');
  }

  async #until<Value>(what: string, look: () => Value | undefined): Promise<Value> {
    const found = look();
    if (found) return found;
    await once(this.#changes, 'change', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
      throw new Error(`The bot never sent ${what}.`);
    });
    return this.#until(what, look);
  }
}
