import type { ArtifactView, ListView, TableView } from '../game/views/player.ts';
import type { Watched } from '../game/watching.ts';
import type { Fact } from '../model/events.ts';
import type { Game } from '../model/fields.ts';
import { MODELS } from '../model/state.ts';
import { count, duration } from '../model/units.ts';
import { button, buttons, controlId, pageButtons, pageLabel, present } from './controls.ts';
import { embed } from './embed.ts';
import { cardsOf } from './games.ts';
import { calling, type Message, notice } from './message.ts';
import { experimentMenu, guessButton, puzzleButtons, puzzleSection } from './mysteries/puzzle.ts';
import { cardButtons, heldBy, takeButton, wordsWanted } from './progress.ts';
import { knownSoFar, LABELS } from './story.ts';
import { bold, joinLines, joinParts, plain, prose } from './text.ts';

type State = 'hidden' | 'sealed' | 'destroyed' | 'locked' | 'paused' | 'solved' | 'onHold';
type States = Partial<Record<State, boolean>>;

export const statesOf = (game: Game, { hidden, sealed, destroyed, locked, paused, solved, onHold }: States): string =>
  joinParts(
    MODELS[game].title,
    hidden && 'Hidden',
    sealed && 'Sealed',
    destroyed && 'Destroyed',
    locked && (onHold ? 'On hold' : paused ? 'Paused' : 'Locked'),
    solved && 'Identified',
  );

export const traitsOf = (artifact: ArtifactView): string =>
  joinParts(statesOf(artifact.game, artifact), ...cardsOf(artifact).traits(artifact.traits));

/** What each character knows beyond what everyone does. No text is given twice. */
export function peopleAt({ artifact, characters, sharedFacts }: TableView): { heading: string; lines: string[] }[] {
  const lineOf = (fact: Fact) => knownSoFar([fact]).lines.join();
  const shared = sharedFacts.map(lineOf);
  const told = new Set<string>();
  return characters.map(({ name, status, team, facts, away, onlyWatches }) => {
    const own = facts.filter((fact) => !shared.includes(lineOf(fact)));
    const again = own.filter((fact) => fact.words !== undefined && told.has(lineOf(fact)));
    const { lines } = knownSoFar(own.filter((fact) => !again.includes(fact)));
    for (const line of lines) told.add(line);
    if (again.length > 0) lines.push(`**As above:** ${[...new Set(again.map(({ kind }) => LABELS[kind]))].join(', ')}`);
    const standing = team?.asMember ? `in ${plain(team.leader)}’s team` : cardsOf(artifact).summary(status);
    const spent = status.minutes > 0 ? ` (${duration(status.minutes)})` : '';
    const place = away ? ', standing clear' : onlyWatches ? ', watching' : '';
    return { heading: `${bold(name)}: ${standing}${spent}${place}`, lines };
  });
}

/** The artifact's own card: what it looks like, and who knows what. */
export function tableCard(view: TableView, text = ''): Message {
  const { artifact, isMystery, mystery, untried, more, watchers, sharedFacts, askId, gms } = view;
  const { id: artifactId, description, impression, hidden, destroyed, locked, solved, traits } = artifact;
  const { advice, earning, tableButtons } = cardsOf(artifact);
  const play = hidden || destroyed || locked ? [] : present(tableButtons(artifact));
  const isOver = destroyed || solved;
  const isOpen = mystery?.stage === 'open';
  const rules = `One experiment is free. ${earning} One guess each`;
  const people = peopleAt(view).flatMap(({ heading, lines }) => [heading, ...lines.map((line) => `- ${line}`)]);
  const isFresh = people.length === 0 && !mystery && play.length > 0 && !isOver;
  const paragraphs = [
    description && prose(description),
    !isOver && !mystery && joinLines(impression && `**First impression:** ${prose(impression)}`, advice(traits)),
    askId && wordsWanted(artifact),
    isFresh && `${untried ? 'Who has tried? Nobody yet. ' : ''}Press **My turn** to start.`,
    isFresh && artifact.sealed && '**Open it** gives away the answer.',
  ];
  const self = { artifactId, characterId: undefined };
  const take = view.mayTake && takeButton(artifactId);
  const own = [
    ...(mystery
      ? puzzleButtons(artifact, mystery, { play, take, rolls: true, hasCompany: true, offersGivingUp: true })
      : [take, ...play]),
    artifact.hasGm && !hidden && !isOver && !locked && guessButton(artifactId),
    !hidden && !isOver && !mystery && button('Watch', controlId('watch', { ...self, near: true })),
    !destroyed && watchers.length > 0 && button('Step away', controlId('watch', { ...self, near: false })),
    artifact.host === 'nobody' && !artifact.sealed && button('How it ended', controlId('open', { artifactId })),
    hidden && button('Reveal', controlId('reveal', { artifactId, onPanel: false }), 'yes'),
  ];
  return {
    // Only news calls the GMs; a player who asks to see the card does not.
    ...(text && !hidden ? calling(askId ? gms : [], text) : {}),
    embed: embed({
      heading: isOpen ? undefined : isMystery ? 'A mystery: nobody knows what this is' : 'A strange artifact',
      title: plain(artifact.name),
      tone: destroyed ? 'bad' : solved ? 'good' : 'odd',
      body: paragraphs.filter(Boolean).join(mystery ? '\n' : '\n\n'),
      sections: [
        knownSoFar(sharedFacts),
        { name: 'Who knows what', lines: [...people, more > 0 && `…and ${more} more.`] },
        { name: 'Watching', lines: [!destroyed && plain(watchers.join(', '))] },
        ...(isOpen ? [{ ...puzzleSection(mystery), name: 'A mystery. It does one of these' }] : []),
      ],
      image: artifact.image,
      footer: joinParts(isOpen && people.length === 0 && rules, traitsOf(artifact), heldBy(artifact)),
    }),
    rows: [
      ...(mystery ? experimentMenu(artifact, mystery) : []),
      ...cardButtons(artifact, own, { askId, mayOpen: true }),
    ],
    private: hidden,
  };
}

export function watchNotice({ artifact, character, near, unchanged }: Watched): Message {
  const { name } = character;
  const place = near
    ? `near ${artifact.name}, within reach of whatever it does`
    : `clear of ${artifact.name}, until they watch or roll`;
  const reverse = controlId('watch', { artifactId: artifact.id, characterId: character.id, near: false });
  return notice(`${name} is ${unchanged ? 'already' : 'now'} ${place}.`, buttons(near && button('Step away', reverse)));
}

export function listCard({ items, ...page }: ListView): Message {
  if (page.total === 0)
    return notice('There are no artifacts here yet. Find one with /artifact discover, or see /help.');
  const lines = items.map(({ artifact, leader, untried }) => {
    const others = leader && leader.of > 1 ? ` · furthest of ${leader.of}` : '';
    const headway = leader
      ? `${plain(leader.name)}: ${cardsOf(artifact).summary(leader.status)}${others}`
      : untried && 'Untried';
    const state = artifact.holder ? `🎒 ${plain(heldBy(artifact) ?? '')}` : !artifact.solved && headway;
    return joinParts(bold(artifact.name), statesOf(artifact.game, artifact), state);
  });
  return {
    embed: embed({
      title: `${count(page.total, 'artifact')} here`,
      tone: 'odd',
      body: lines.join('\n'),
      footer: joinParts(pageLabel(page), '/artifact show posts an artifact’s card'),
    }),
    rows: pageButtons((page) => controlId('artifacts', { page }), page),
    private: true,
    inPlace: true,
  };
}
