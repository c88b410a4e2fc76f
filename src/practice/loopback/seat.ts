import { randomUUID } from 'node:crypto';
import type { APIAttachment } from 'discord.js';
import { memberPayload, userPayload } from './application.ts';
import type { LoopbackDiscord } from './discord.ts';
import type { Exchange } from './exchange.ts';
import { commandData, type Described, type ModalValues, modalData, type OptionValues } from './input.ts';
import { Interaction } from './interaction.ts';
import { type Message, messagePayload } from './message.ts';
import { type Place, placePayload } from './place.ts';
import { flatten, InteractionKind, Part } from './protocol.ts';
import { snowflake } from './snowflake.ts';

export const enabled = (message: Message, type: number) =>
  flatten(message.components).filter((part) => part.type === type && part.custom_id && !part.disabled);

/**
 * One user in one channel. Each act resolves when its first callback is accepted, and rejects if that callback breaks
 * a rule. After a failure that is not the bot's, or three seconds of silence, it resolves with no `type`.
 */
export class Seat {
  constructor(
    readonly place: Place,
    readonly discord: LoopbackDiscord,
  ) {}

  async command(path: string, values: OptionValues = {}): Promise<Exchange> {
    return this.#send(InteractionKind.command, commandData(this, path, values));
  }

  async autocomplete(path: string, focused: string, values: OptionValues = {}): Promise<Exchange> {
    return this.#send(InteractionKind.autocomplete, commandData(this, path, values, focused));
  }

  /** Presses the button with this label, or else the first whose label starts with it. */
  async click(message: Message, label: string): Promise<Exchange> {
    const buttons = enabled(message, Part.button);
    const button = buttons.find((one) => one.label === label) ?? buttons.find((one) => one.label?.startsWith(label));
    if (!button?.custom_id) {
      throw new Error(`There is no button "${label}" among: ${buttons.map((one) => one.label).join(', ')}.`);
    }
    return this.component(message, button.custom_id);
  }

  /** Sends any id, even one that the message never had. */
  async component(message: Message, customId: string, values?: string[]): Promise<Exchange> {
    const data = { custom_id: customId, component_type: values ? Part.stringSelect : Part.button, values };
    return this.#send(InteractionKind.component, data, message);
  }

  /** Inputs that are not listed keep what they were prefilled with. */
  async submit({ modal, source }: Pick<Exchange, 'modal' | 'source'>, values: ModalValues = {}): Promise<Exchange> {
    if (!modal) throw new Error('That exchange opened no form.');
    return this.#send(InteractionKind.modalSubmit, modalData(modal, values), source);
  }

  describe(value: APIAttachment | { user: string }): Described {
    if ('url' in value) return { id: value.id, details: { attachments: value } };
    const user = this.discord.users.get(value.user) ?? { id: value.user, name: 'Someone' };
    return { id: user.id, details: { users: userPayload(user), members: { ...memberPayload([]), permissions: '0' } } };
  }

  protected placeFields(): object {
    return placePayload(this.place);
  }

  #send(type: number, data: object, source?: Message): Promise<Exchange> {
    const { place, discord } = this;
    const id = snowflake();
    const message = source && messagePayload(discord.current(source) ?? source, discord.origin);
    const payload = { ...this.placeFields(), id, token: randomUUID(), type, data, message };
    return discord.deliver(new Interaction(discord, place, payload, source));
  }
}
