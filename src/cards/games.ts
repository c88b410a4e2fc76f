import type { Status, Traits, Waiting } from '../game/games.ts';
import type { GmView } from '../game/views/gm.ts';
import type { ArtifactView, ProgressView } from '../game/views/player.ts';
import type { Listing } from '../model/artifact.ts';
import type { Sheet } from '../model/character.ts';
import type { Definition, Game } from '../model/fields.ts';
import type { MaybeButton } from './controls.ts';
import type { Section } from './embed.ts';
import { expCards } from './exp/index.ts';
import { gurpsCards } from './gurps/index.ts';
import type { Attachment, Row } from './message.ts';
import type { Story } from './story.ts';
import type { MaybeText } from './text.ts';

/** A game's own part of a character's card. */
export interface Layout {
  /** Shown in place of the latest event. */
  instead?: Story;
  callsGm?: boolean;
  scenery?: string;
  trail?: string;
  footer?: MaybeText[];
  picture?: Attachment;
  buttons: MaybeButton[];
  /** Lets another player join in from this card. */
  myTurn?: MaybeButton;
  menu?: Row;
}

/** A game's own part of GM view. */
export interface GmLayout {
  character: MaybeText[];
  odds: Section[];
  state: MaybeText[];
  /** What a GM is likely to have come for. */
  buttons: MaybeButton[];
  overrides: MaybeButton[];
}

/** All that shared cards need of a game. */
export interface GameCards<G extends Game> {
  sheetLine(sheet: Sheet): string;
  traits(traits: Traits<G>): MaybeText[];
  /** Under the first impression on the artifact's card. */
  advice(traits: Traits<G>): MaybeText;
  /** How the dice earn experiments. */
  earning: string;
  /** What the closing card of a sealed artifact tells, after its truth. */
  closingFields: (keyof Definition<G>)[];
  summary(status: Status<G>): string;
  myTurn(artifactId: string, main?: boolean): MaybeButton;
  /** On the artifact's own card. */
  tableButtons(artifact: ArtifactView<G>): MaybeButton[];
  layout(view: ProgressView<G>): Layout;
  gmLayout(view: GmView<G>): GmLayout;
  /** `tag` starts its text and its buttons' labels. */
  inboxEntry(waiting: Waiting<G>, artifact: Listing, tag: string): { text: string; buttons: MaybeButton[] };
}

const CARDS: { [G in Game]: GameCards<G> } = { gurps: gurpsCards, exp: expCards };

export const cardsOf = <G extends Game>({ game }: { game: G }): GameCards<G> => CARDS[game];
