import type { Act } from '../model/acts.ts';
import { type Artifact, isSealed } from '../model/artifact.ts';
import type { Extras, Fact, NewEvent, Topic } from '../model/events.ts';
import type { Definition, Game } from '../model/fields.ts';
import { LIMITS } from '../model/limits.ts';
import { given, type Patch, patchBetween } from '../model/patch.ts';
import { type Condition, markOf, type Progress } from '../model/state.ts';
import { Refusal } from '../refusal.ts';
import type { Dice } from '../rules/dice.ts';
import type { Standing } from '../store/progress.ts';
import type { Context } from './context.ts';
import { openTray, type Tray } from './dice-tray.ts';
import { hostOf, ifGm } from './gm/rights.ts';
import { pausesOnHarm, rollsSpent } from './gm/settings.ts';

const TRAIL_LENGTH = 6;
const ASKED_ONCE: Topic[] = ['truth', 'use', 'primary', 'serendipity'];

/**
 * One action at one artifact. Every change of play goes through a scene, which logs it, notes what an undo must
 * put back, and outdates the cards that it affects.
 */
export class Scene<G extends Game = Game> {
  readonly action: number;
  /** A GM rolls for a player's character, which uses none of her rolls for the day. */
  byProxy = false;
  readonly #tally: { firstEvent: number; lastEvent: number; rollsSoFar: number };
  #tray: Tray | undefined;
  readonly #standings = new Map<string, Standing<G>>();
  readonly #outdated = new Set<string>();
  readonly #rolled = new Set<string>();
  readonly #before: { condition?: Condition<G>; definition?: Definition<G> } = {};
  readonly #progressBefore = new Map<string, Progress<G>>();
  readonly #cards = new Set<string>();
  /** Whose roll the next event tells. */
  #rolling: string | undefined;
  #visible = false;

  constructor(
    readonly context: Context,
    readonly artifact: Artifact<G>,
  ) {
    const { number = 0, lastEvent = 0, rollsSoFar = 0 } = context.store.actions.last(artifact.id) ?? {};
    this.action = number + 1;
    this.#tally = { firstEvent: lastEvent + 1, lastEvent, rollsSoFar };
  }

  standingOf(characterId: string): Standing<G> {
    const standing = this.#standings.get(characterId) ?? this.context.store.progress.get(this.artifact, characterId);
    this.#standings.set(characterId, standing);
    return standing;
  }

  progressOf(characterId: string): Progress<G> {
    return this.standingOf(characterId).progress;
  }

  /** Every character with a record here, whether or not players know of it. */
  everyone(): string[] {
    for (const standing of this.context.store.progress.at(this.artifact)) {
      if (!this.#standings.has(standing.characterId)) this.#standings.set(standing.characterId, standing);
    }
    return [...this.#standings.keys()];
  }

  othersThan(characterId: string): string[] {
    return this.everyone().filter((id) => id !== characterId && this.progressOf(id).joined);
  }

  hasChangedOthersThan(characterId: string): boolean {
    return [...this.#outdated].some((id) => id !== characterId);
  }

  /** Why the character can make no further roll, if they cannot. */
  outOfRolls(characterId: string): Refusal | undefined {
    if (this.#tally.rollsSoFar < LIMITS.rollsOnArtifact) return rollsSpent(this.context, this.artifact.id, characterId);
    const next = isSealed(this.artifact)
      ? ' Its card has a button that ends the mystery.'
      : ifGm(this.context, ' A GM can export it, delete it and import it to start afresh.');
    return new Refusal(`${this.artifact.name} has had its 10,000 rolls.${next}`);
  }

  checkRollsLeft(characterId: string): void {
    const refusal = this.outOfRolls(characterId);
    if (refusal) throw refusal;
  }

  /** Starts one roll. `entered` says that its first dice, the ones that players see, come from the GM. */
  roll(characterId: string): { dice: Dice; entered: true | undefined } {
    this.checkRollsLeft(characterId);
    this.#rolling = characterId;
    this.#tally.rollsSoFar++;
    this.changeProgress(characterId, {});
    this.#rolled.add(characterId);
    return this.diceFor(characterId);
  }

  /** By themselves, these are for a roll that is no part of working the artifact out, and that no limit counts. */
  diceFor(characterId: string): { dice: Dice; entered: true | undefined } {
    this.#tray ??= openTray(this.context);
    return { dice: this.#tray.diceFor(characterId), entered: this.#tray.hasEntered(characterId) || undefined };
  }

  /** A change that leaves the character's card valid, so its buttons give nothing away. */
  changeProgressQuietly(characterId: string, changes: Partial<Progress<G>>): void {
    const standing = this.standingOf(characterId);
    if (!this.#progressBefore.has(characterId)) this.#progressBefore.set(characterId, standing.progress);
    standing.progress = Object.assign({ ...standing.progress }, given(changes));
  }

  changeProgress(characterId: string, changes: Partial<Progress<G>>): void {
    this.changeProgressQuietly(characterId, { joined: true, ...changes });
    this.#outdated.add(characterId);
    this.markVisible(characterId);
  }

  changeCondition(changes: Partial<Condition<G>>): void {
    this.#before.condition ??= this.artifact.condition;
    this.artifact.condition = { ...this.artifact.condition, ...changes };
  }

  changeDefinition(definition: Definition<G>): void {
    this.#before.definition ??= this.artifact.definition;
    this.artifact.definition = definition;
  }

  /** Marks the action as one that players can see, so that undoing it is announced too. */
  markVisible(characterId: string | null): void {
    this.#visible = true;
    if (characterId) this.#cards.add(characterId);
  }

  /** A roll's event takes the line that says what the character does. */
  #withDoing(this: Scene, characterId: string | null, event: NewEvent): NewEvent {
    const doing = this.#rolling === characterId && this.progressOf(characterId).doing;
    if (!doing) return event;
    this.changeProgressQuietly(characterId, { doing: null });
    return { ...event, shown: { ...event.shown, doing } } as NewEvent;
  }

  addToHistory(characterId: string | null, bare: NewEvent): number {
    const event = this.#withDoing(characterId, bare);
    const { store, now: at } = this.context;
    if (event.shown) this.markVisible(characterId);
    // Whoever an event names has a record here, by which it is found when they ask to be forgotten.
    for (const id of [characterId, event.shown?.otherId]) if (id) this.changeProgressQuietly(id, {});

    const rolled = this.#rolling === characterId;
    if (rolled) this.#rolling = undefined;
    const mark = markOf(this.artifact.game, event);
    if (mark === 'harm' && pausesOnHarm(this.context))
      this.changeCondition({ locked: true, paused: true } as Partial<Condition<G>>);
    const number = ++this.#tally.lastEvent;
    const ownRoll = rolled && !this.byProxy;
    store.events.add(event, { artifactId: this.artifact.id, number, at, characterId, ownRoll, mark });
    return number;
  }

  /** Adds to the history, and becomes the news on the character's card. */
  putOnCard(characterId: string, event: NewEvent): void {
    const trail = [...this.progressOf(characterId).trail, this.addToHistory(characterId, event)].slice(-TRAIL_LENGTH);
    this.changeProgress(characterId, { trail } as Partial<Progress<G>>);
  }

  /** The words join what the character knows. Without any, the artifact's host is asked for them, if it has one. */
  addNote(characterId: string | null, topic: Topic, words?: string, authorId: string | null = null): Extras {
    const { context, artifact } = this;
    const host = words === undefined && hostOf(context, artifact);
    if (host === 'nobody') return {};
    const earlier = host && ASKED_ONCE.includes(topic) && context.store.notes.about(artifact.id, characterId, topic);
    if (earlier) return earlier.words === null ? { askId: earlier.id } : {};

    const note = {
      id: context.chance.id(),
      artifactId: artifact.id,
      characterId,
      topic,
      words: words ?? null,
      authorId,
    };
    context.store.notes.add(note, this.action, host === 'table');
    return host ? { askId: note.id } : { words };
  }

  /** The event keeps the text that it earns, whatever becomes of the character. One that is missing is asked for. */
  earn(characterId: string | null, topic: Topic & Fact['kind']): Extras {
    const text = (this.artifact.definition as Record<string, string | string[] | undefined>)[topic];
    if (text === undefined) return this.addNote(characterId, topic);
    return this.artifact.revealed ? { learnt: [text].flat().map((words) => ({ kind: topic, words })) } : {};
  }

  /** `characterId` is whose own act it was, unless it was a GM's. */
  commit(kind: Act, characterId: string | null = null): void {
    const { artifact, context } = this;
    const { store, interactionId, now } = context;
    const { condition, definition } = this.#before;
    if (condition) store.artifacts.setCondition(artifact, artifact.condition);
    if (definition) store.artifacts.define(artifact.id, artifact.definition);

    const characters: Record<string, Patch> = {};
    for (const [id, before] of this.#progressBefore) {
      const standing = this.standingOf(id);
      standing.revision += Number(this.#outdated.has(id));
      store.progress.save(artifact, standing);
      characters[id] = patchBetween(standing.progress, before);
    }
    for (const id of this.#rolled) store.progress.comeBack(artifact.id, id);
    const action = {
      artifactId: artifact.id,
      number: this.action,
      step: store.actions.nextStep(),
      interactionId,
      at: now,
      kind,
      characterId,
      reversal: {
        condition: condition && patchBetween(artifact.condition, condition),
        definition,
        characters,
        visible: this.#visible,
        cards: [...this.#cards],
      },
      ...this.#tally,
    };
    store.actions.add(action, this.#tray?.close() ?? {});
  }
}
