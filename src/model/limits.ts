import { MIB } from './units.ts';
export const LIMITS = {
  /** How far back a recap can be paged: a thousand pages. */
  highlights: 12_000,
  /** On a card. The history has them all. */
  hintsListed: 20,
  name: 80,
  text: 1000,
  list: 20,
  uploadBytes: 8 * MIB,
  artifactsInChannel: 200,
  charactersInSpace: 50,
  rollsOnArtifact: 10_000,
  skillsOnCharacter: 1000,
  rulingsOnArtifact: 500,
  gmsInChannel: 20,
  versionsOfArtifact: 10,
  textBytesForUser: 32 * MIB,
  textBytesInSpace: 128 * MIB,
} as const;

export const DISCORD_LIMITS = {
  content: 2000,
  embed: 6000,
  title: 256,
  description: 4096,
  field: 1024,
  choices: 25,
  choiceLength: 100,
  inputLength: 4000,
  fileBytes: 10 * MIB,
  /** Less than its 25 MiB, to leave room for the message. */
  requestBytes: 24 * MIB,
  userInstallFollowUps: 5,
} as const;
