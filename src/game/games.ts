import type { Artifact, Listing } from '../model/artifact.ts';
import type { Character } from '../model/character.ts';
import type { Fact } from '../model/events.ts';
import type { Definition, Game } from '../model/fields.ts';
import type { AllOf, Progress, Proposal } from '../model/state.ts';
import type { Doubts } from '../rules/gurps/spelling.ts';
import type { Actor } from './actor.ts';
import type { Context } from './context.ts';
import { type ExpViews, expPlay } from './exp/index.ts';
import type { FindPlay } from './finds/using.ts';
import type { Intervention } from './gm/intervention.ts';
import { type GurpsViews, gurpsPlay } from './gurps/index.ts';
import type { Scene } from './scene.ts';

interface Views {
  gurps: GurpsViews;
  exp: ExpViews;
}

export type Traits<G extends Game = Game> = Views[G]['traits'];
export type Status<G extends Game = Game> = Views[G]['status'] & {
  minutes: number;
  /** How far the character has got. At 1 they have solved it. */
  headway: number;
};
export type Forecast<G extends Game = Game> = Views[G]['forecast'];
export type Waiting<G extends Game = Game> = Views[G]['waiting'];
export type NewState = AllOf<Views[Game]['newState']>;

/** All that shared code needs of a game. */
export interface GamePlay<G extends Game> {
  /** What players may see of the artifact, and of a character at it. */
  traits(artifact: Artifact<G>): Traits<G>;
  status(artifact: Artifact<G>, progress: Progress<G>): Status<G>;
  facts(artifact: Artifact<G>, progress: Progress<G>): Fact[];
  /** The odds of the next roll, for the GM. */
  forecast(artifact: Artifact<G>, character: Character, progress: Progress<G>, context: Context): Forecast<G> | null;
  /** Those with whom a character shares each roll, the leader first, where the rules have teams. */
  teamOf?(context: Context, artifact: Artifact<G>, characterId: string): Character[];
  /** What waits for the GM. An item is worked out only if it lands on the page that is shown. */
  waiting(context: Context, listing: Listing<G>): (() => Waiting<G>)[];
  /** Rolls for everyone whose wait is over, without committing, and returns the characters whose cards are news. */
  resume(scene: Scene<G>): string[];
  /** Goes on with a roll whose modifier the GM has answered, without committing. */
  rollProposed(actor: Actor<G>, proposal: Proposal<G>): void;
  rollsNoMore(artifact: Artifact<G>, progress: Progress<G>): boolean;
  /** Plain sentences about whatever in a definition may not do what the GM meant. */
  remarks(definition: Definition<G>): string[];
  /** A definition as it is to be saved, once the GM has been asked about whatever is new in it and doubtful. */
  settle(context: Context, name: string, after: Definition<G>, before?: Definition<G>, doubts?: Doubts): Definition<G>;
  /** What `/gm set` can change, for a character and for the artifact. */
  settable: { personal: (keyof NewState)[]; shared: (keyof NewState)[] };
  set(scene: Scene<G>, values: Views[G]['newState'], named: Character | undefined): Intervention[];
  /** For one character, or for all when the artifact has been marked as solved. */
  identify(scene: Scene<G>, characterId: string | undefined): void;
  /** What a right guess at a puzzle gives the character who made it. */
  rewardGuess(scene: Scene<G>, characterId: string): void;
  finds: FindPlay<G>;
  /** Whether play has shown it to everyone, so that nobody can start over alone. */
  isKnownToAll(artifact: Artifact<G>): boolean;
  /** The characters who would lose their place if this much game time passed. */
  lapsing(context: Context, listing: Listing<G>, minutes: number): string[];
}

const PLAY: { [G in Game]: GamePlay<G> } = { gurps: gurpsPlay, exp: expPlay };

export const playOf = <G extends Game>({ game }: { game: G }): GamePlay<G> => PLAY[game];

export type Team = NonNullable<ReturnType<typeof teamAt>>;

/** By name. Undefined for a character who works alone. `asMember` says that another leads it. */
export function teamAt(context: Context, artifact: Artifact, characterId: string) {
  const [leader, ...members] = playOf(artifact).teamOf?.(context, artifact, characterId) ?? [];
  if (!leader || members.length === 0) return undefined;
  return { leader: leader.name, members: members.map(({ name }) => name), asMember: leader.id !== characterId };
}

export const everyoneKnows = (artifact: Artifact): boolean =>
  artifact.condition.solved || playOf(artifact).isKnownToAll(artifact);
