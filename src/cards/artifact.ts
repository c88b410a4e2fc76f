import type { ArtifactView, ListedArtifact, TableView } from '../game/views/player.ts';
import { MODELS } from '../model/state.ts';
import { button, buttons, controlId, paginate } from './controls.ts';
import { embed } from './embed.ts';
import { cardsOf } from './games.ts';
import { type Message, notice } from './message.ts';
import { calling, narrateButton } from './progress.ts';
import { knownSoFar } from './story.ts';
import { bold, count, duration, joinLines, joinParts, plain } from './text.ts';

const states = ({ hidden, destroyed, locked, solved }: ListedArtifact) => [
  hidden && 'Hidden',
  destroyed && 'Destroyed',
  locked && 'Locked',
  solved && 'Identified',
];

export const traitsOf = (artifact: ArtifactView): string =>
  joinParts(MODELS[artifact.game].title, ...states(artifact), ...cardsOf(artifact).traits(artifact.traits));

/** The artifact's own card: what it looks like, and who knows what. */
export function tableCard({ artifact, characters, more, sharedFacts, askId, gms }: TableView, text = ''): Message {
  const { id, hidden, destroyed, solved } = artifact;
  const { summary, tableButtons } = cardsOf(artifact);
  const playButtons = hidden || destroyed ? [] : tableButtons(artifact);
  const isShared = (words: string) => sharedFacts.length > 0 && knownSoFar(sharedFacts).lines.includes(words);
  const people = characters.flatMap(({ name, status, facts }) => [
    `${bold(name)}: ${summary(status)} (${duration(status.minutes)})`,
    ...(facts.length > 0 ? knownSoFar(facts).lines : []).filter((line) => !isShared(line)).map((line) => `- ${line}`),
  ]);
  const nobody = playButtons.length > 0 && !solved ? ['Nobody yet. Press **My turn** to start.'] : [];

  return {
    // Only news calls the GMs; a player who asks to see the card does not.
    ...(text && !hidden ? calling(gms, text) : {}),
    embed: embed({
      heading: 'A strange artifact',
      title: plain(artifact.name),
      tone: destroyed ? 'bad' : solved ? 'good' : 'odd',
      body: joinLines(artifact.description && plain(artifact.description), askId && '*The GM will narrate.*'),
      sections: [
        ...(sharedFacts.length > 0 ? [knownSoFar(sharedFacts)] : []),
        {
          name: 'Who has tried',
          lines: people.length > 0 ? [...people, ...(more > 0 ? [`…and ${more} more.`] : [])] : nobody,
        },
      ],
      footer: traitsOf(artifact),
    }),
    rows: buttons(
      ...playButtons,
      hidden && button('Reveal', controlId('reveal', { artifactId: id, onPanel: false }), 'yes'),
      narrateButton(id, askId),
      button('GM view', controlId('gm-view', { artifactId: id, characterId: undefined })),
    ),
    private: hidden,
  };
}

export function listCard(artifacts: ListedArtifact[], page: number): Message {
  if (artifacts.length === 0) {
    return notice('There are no artifacts here yet. Start one with /enigma try or /aid roll, or see /help.');
  }
  const lines = artifacts.map((each) => joinParts(bold(each.name), MODELS[each.game].title, ...states(each)));
  const { text, label, rows } = paginate(lines, page, (page) => controlId('artifacts', { page }));
  const footer = joinParts(label, '/artifact show posts an artifact’s card');
  const title = `${count(artifacts.length, 'artifact')} here`;
  return { embed: embed({ title, tone: 'odd', body: text, footer }), rows, private: true, inPlace: true };
}
