import type { MaybeButton } from './controls.ts';
import type { Attachment, Row } from './message.ts';
import type { Story } from './story.ts';

/** A game's own part of a character's card. */
export interface Layout {
  /** Shown in place of the latest event. */
  instead?: Story;
  scenery?: string;
  trail?: string;
  /** For the footer. */
  standing?: (string | false)[];
  picture?: Attachment;
  buttons: MaybeButton[];
  menu?: Row;
}
