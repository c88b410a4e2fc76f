import { tableCard } from '../src/cards/artifact.ts';
import type { Message } from '../src/cards/message.ts';
import { progressCard } from '../src/cards/progress.ts';
import type { Played } from '../src/game/seat.ts';
import type { Turn } from '../src/game/turn.ts';
import { progressView, tableView } from '../src/game/views/player.ts';
import type { Artifact } from '../src/model/artifact.ts';

export const cardFor = (turn: Turn, played: Played, options?: Parameters<typeof progressCard>[1]): Message =>
  progressCard(progressView(turn, played), options);

export const tableFor = (turn: Turn, artifact: Artifact, text?: string): Message =>
  tableCard(tableView(turn, artifact), text);

export const inPlace = (message: Message): Message => ({ ...message, inPlace: true });
