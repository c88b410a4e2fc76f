import type { ArtifactView, ListedArtifact, TableView } from '../game/views/player.ts';
import { button, buttons } from './controls.ts';
import { embed } from './embed.ts';
import { knownSoFar } from './facts.ts';
import type { Message } from './message.ts';
import { myTurnButton, notice } from './notices.ts';
import { paginate } from './pages.ts';
import { calling, narrateButton, summaryOf } from './progress.ts';
import { bold, count, duration, joinLines, joinParts, plain, rounded, signed } from './text.ts';

export const GAME_NAMES = { gurps: 'GURPS', exp: 'EXP' };

const WRITING: Record<string, string> = {
  labels: 'It has labels',
  some: 'It has a few labels',
  good: 'It is well labelled',
  manual: 'It comes with a manual',
};

const states = ({ hidden, destroyed, locked, solved }: ListedArtifact) => [
  hidden && 'Hidden',
  destroyed && 'Destroyed',
  locked && 'Locked',
  solved && 'Identified',
];

export function traitsOf(artifact: ArtifactView): string {
  const { game, labels, manualFound, running, quick } = artifact;
  return joinParts(
    GAME_NAMES[game],
    ...states(artifact),
    running && 'It is running',
    manualFound ? 'A manual has been found' : WRITING[labels],
    !!quick?.complexity && `Complexity ${signed(quick.complexity)}`,
    quick?.tl !== undefined && `Tech level ${quick.tl}`,
    quick?.performance !== undefined && quick.performance !== 100 && `Performance ${rounded(quick.performance, 2)}%`,
  );
}

/** The artifact's own card: what it looks like, and who knows what. */
export function tableCard({ artifact, characters, more, sharedFacts, askId, gms }: TableView, text = ''): Message {
  const { id, hidden, destroyed, solved, game } = artifact;
  const open = !hidden && !destroyed && !(solved && game === 'exp');
  const isShared = (words: string) => sharedFacts.length > 0 && knownSoFar(sharedFacts).lines.includes(words);
  const people = characters.flatMap(({ name, status, facts }) => [
    `${bold(name)}: ${summaryOf(status)} (${duration(status.minutes)})`,
    ...(facts.length > 0 ? knownSoFar(facts).lines : []).filter((line) => !isShared(line)).map((line) => `- ${line}`),
  ]);
  const nobody = open ? ['Nobody yet. Press **My turn** to start.'] : [];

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
      open && myTurnButton(artifact, true),
      open && artifact.running && button('Switch it off', ['off-mine', id], 'danger'),
      hidden && button('Reveal', ['reveal', id], 'yes'),
      narrateButton(id, askId),
      button('GM view', ['gm-view', id]),
    ),
    private: hidden,
  };
}

export function listCard(artifacts: ListedArtifact[], page: number): Message {
  if (artifacts.length === 0) {
    return notice('There are no artifacts here yet. Start one with /enigma try or /aid roll, or see /help.');
  }
  const lines = artifacts.map((each) => joinParts(bold(each.name), GAME_NAMES[each.game], ...states(each)));
  const { text, label, rows } = paginate(lines, page, ['artifacts']);
  const footer = joinParts(label, '/artifact show posts an artifact’s card');
  const title = `${count(artifacts.length, 'artifact')} here`;
  return { embed: embed({ title, tone: 'odd', body: text, footer }), rows, private: true, inPlace: true };
}
