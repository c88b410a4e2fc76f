import type { Exchange } from './exchange.ts';
import type { Gateway } from './gateway.ts';
import { type Delivery, Interaction } from './interaction.ts';
import type { MessageLog } from './message.ts';
import { CALLBACK_DEADLINE_MS } from './protocol.ts';

/** A loopback that forgets still keeps this many answered interactions, since their follow-ups may be on the way. */
const RECENTLY_ANSWERED = 1000;

/** Sends interactions to the bot, and tells whoever waits on each that its callback has come. */
export class Switchboard {
  readonly #gateway: Gateway;
  readonly #log: MessageLog;
  readonly #remember: boolean;
  readonly #interactions = new Map<string, Interaction>();
  readonly #waiting = new Map<string, ((violation?: Error) => void)[]>();
  readonly #answered: string[] = [];

  constructor(gateway: Gateway, log: MessageLog, remember: boolean) {
    this.#gateway = gateway;
    this.#log = log;
    this.#remember = remember;
  }

  deliver(delivery: Delivery): Promise<Exchange> {
    const interaction = new Interaction(delivery, this.#log);
    this.#interactions.set(delivery.payload.id, interaction);
    return this.#send(interaction);
  }

  replay({ id }: Exchange): Promise<Exchange> {
    const interaction = this.#interactions.get(id);
    if (!interaction) throw new Error(`Interaction ${id} is unknown or forgotten.`);
    return this.#send(interaction);
  }

  /** A token starts with its interaction's id. */
  find(token: string): Interaction | undefined {
    const interaction = this.#interactions.get(token.slice(0, token.indexOf('.')));
    return interaction?.delivery.payload.token === token ? interaction : undefined;
  }

  /** The bot has tried to answer one delivery, or its time is up. */
  release(id: string, violation?: Error): void {
    const waiting = this.#waiting.get(id);
    waiting?.shift()?.(violation);
    if (waiting?.length !== 0) return;
    this.#waiting.delete(id);
    if (!this.#remember && this.#answered.push(id) > RECENTLY_ANSWERED) {
      this.#interactions.delete(this.#answered.shift() ?? '');
    }
  }

  #send(interaction: Interaction): Promise<Exchange> {
    const { payload } = interaction.delivery;
    return new Promise((resolve, reject) => {
      const deadline = setTimeout(() => this.release(payload.id), CALLBACK_DEADLINE_MS);
      const finish = (violation?: Error) => {
        clearTimeout(deadline);
        if (violation) reject(violation);
        else resolve(interaction.exchange);
      };
      this.#waiting.set(payload.id, [...(this.#waiting.get(payload.id) ?? []), finish]);
      interaction.markSent();
      this.#gateway.dispatch(payload.guild_id, 'INTERACTION_CREATE', payload);
    });
  }
}
