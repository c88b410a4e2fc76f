import { randomUUID } from 'node:crypto';
import type { User } from './application.ts';
import type { Exchange } from './exchange.ts';
import { commandData, type ModalValues, modalData, type OptionValues } from './input.ts';
import type { Delivery } from './interaction.ts';
import { type Message, messagePayload } from './message.ts';
import { isUserInstall, type Place, placePayload } from './place.ts';
import { type Command, flatten, InteractionKind, type Modal, Part } from './protocol.ts';
import { snowflake } from './snowflake.ts';

/** What a seat needs from Discord. */
export interface Line {
  origin: string;
  commands(): readonly Command[];
  userById(id: string): User;
  current(snapshot: Message): Message;
  deliver(delivery: Delivery): Promise<Exchange>;
}

const enabled = (message: Message, type: number) =>
  flatten(message.components).filter((part) => part.type === type && part.custom_id && !part.disabled);

/**
 * One user in one channel. Each act resolves when its first callback is accepted, and rejects if that callback breaks
 * a rule. After an injected fault, or three seconds of silence, it resolves with no `type`.
 */
export class Seat {
  readonly place: Place;
  readonly #line: Line;

  constructor(place: Place, line: Line) {
    this.place = place;
    this.#line = line;
  }

  async command(path: string, values: OptionValues = {}): Promise<Exchange> {
    return this.#send(InteractionKind.command, this.#invoke(path, values).data);
  }

  async autocomplete(path: string, focused: string, values: OptionValues = {}): Promise<Exchange> {
    const { data, focusedKind } = this.#invoke(path, values, focused);
    return this.#send(InteractionKind.autocomplete, data, { focusedKind });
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

  /** Picks the option with this value or label, in whichever menu has it. */
  async choose(message: Message, wanted: string): Promise<Exchange> {
    for (const { custom_id = '', options = [] } of enabled(message, Part.stringSelect)) {
      const option = options.find(({ value }) => value === wanted) ?? options.find(({ label }) => label === wanted);
      if (option) return this.component(message, custom_id, [option.value]);
    }
    throw new Error(`No menu offers "${wanted}".`);
  }

  /** Sends any id, even one that the message never had. */
  async component(message: Message, customId: string, values?: string[]): Promise<Exchange> {
    const data = { custom_id: customId, component_type: values ? Part.stringSelect : Part.button, values };
    return this.#send(InteractionKind.component, data, { source: message });
  }

  /** Inputs that are not listed keep what they were prefilled with. */
  async submit({ modal, source }: Exchange, values: ModalValues = {}): Promise<Exchange> {
    if (!modal) throw new Error('That exchange opened no form.');
    return this.#send(InteractionKind.modalSubmit, modalData(modal as Modal, values), { source });
  }

  #invoke(path: string, values: OptionValues, focused?: string) {
    const { commands, userById } = this.#line;
    return commandData({ commands: commands(), userById, place: this.place, path, values, focused });
  }

  #send(type: number, data: object, { source, focusedKind }: Pick<Delivery, 'source' | 'focusedKind'> = {}) {
    const { place } = this;
    const id = snowflake();
    const message = source && messagePayload(this.#line.current(source), this.#line.origin);
    const payload = { ...placePayload(place), id, token: `${id}.${randomUUID()}`, type, data, message };
    return this.#line.deliver({
      payload,
      userId: place.user.id,
      userInstall: isUserInstall(place),
      forcedPrivate: isUserInstall(place) && place.barsExternalApps === true,
      source,
      focusedKind,
    });
  }
}
