import type { Message } from './message.ts';

/** The live messages of every channel, oldest first. */
export class MessageLog {
  readonly #messages = new Map<string, Message>();
  readonly #listeners: ((message: Message) => void)[] = [];
  readonly #remember: boolean;

  constructor(remember: boolean) {
    this.#remember = remember;
  }

  all(): Message[] {
    return [...this.#messages.values()];
  }

  find(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** The present state of a snapshot, or undefined once it is deleted. A log that forgets trusts the snapshot. */
  current(snapshot: Message): Message | undefined {
    return this.#remember ? this.find(snapshot.id) : snapshot;
  }

  save(message: Message): Message {
    if (this.#remember) this.#messages.set(message.id, message);
    for (const listener of this.#listeners) listener(message);
    return message;
  }

  delete(message: Message): void {
    this.#messages.delete(message.id);
    for (const listener of this.#listeners) listener(message);
  }

  onChange(listener: (message: Message) => void): void {
    this.#listeners.push(listener);
  }
}
