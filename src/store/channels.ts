import { DEFAULT_EDITION, type Edition } from '../rules/exp/editions.ts';
import { among, type Sql } from './sql.ts';

export interface Place {
  channelId: string;
  /** The server, or the channel itself in a DM. */
  spaceId: string;
  /** A thread's channel. Never a category. */
  parentId: string | null;
}

export interface Gm {
  kind: 'user' | 'role';
  id: string;
}

export interface Settings {
  quickPlay: boolean;
  /** 0 is no limit. */
  rollsPerDay: number;
  pauseOnHarm: boolean;
  /** Of EXP, for new artifacts. */
  edition: Edition;
}

type SettingsRow = Record<Exclude<keyof Settings, 'edition'>, number> & Pick<Settings, 'edition'>;

export function channelStore({ rows, row, column, cell, run }: Sql) {
  const add = ({ channelId, spaceId, parentId }: Place) =>
    run`INSERT OR IGNORE INTO channels (id, space_id, parent_id) VALUES (${channelId}, ${spaceId}, ${parentId})`;
  const ownGms = (id: string) => rows<Gm>`SELECT kind, id FROM gms WHERE channel_id = ${id}`;
  const parentOf = (id: string) => cell<string | null>`SELECT parent_id FROM channels WHERE id = ${id}` ?? null;
  return {
    add,
    ownGms,
    parentOf,
    /** Its own, or else its parent's. */
    gms(id: string, parentId = parentOf(id)): Gm[] {
      const own = ownGms(id);
      return own.length > 0 || !parentId ? own : ownGms(parentId);
    },
    setGms(channelId: string, gms: readonly Gm[]): void {
      run`DELETE FROM gms WHERE channel_id = ${channelId}`;
      for (const { kind, id } of gms) run`INSERT INTO gms (channel_id, kind, id) VALUES (${channelId}, ${kind}, ${id})`;
    },
    runBy: (userId: string) =>
      rows<Place>`SELECT channels.id AS channelId, space_id AS spaceId, parent_id AS parentId
                  FROM gms JOIN channels ON channels.id = channel_id WHERE gms.id = ${userId}`,
    /** The threads that have no GMs of their own. */
    heirsOf: (id: string) =>
      column`SELECT id FROM channels WHERE parent_id = ${id} AND NOT EXISTS (SELECT 1 FROM gms
        WHERE channel_id = channels.id)`,
    /** The channels and threads of a server where any of these users or roles is a GM. */
    runInSpace: (spaceId: string, ids: string[]) =>
      column`SELECT id FROM channels WHERE space_id = ${spaceId} AND EXISTS (SELECT 1 FROM gms
        WHERE gms.id IN ${among(ids)}
        AND channel_id = iif(EXISTS (SELECT 1 FROM gms
          WHERE channel_id = channels.id), channels.id, channels.parent_id))`,
    settings({ channelId, parentId }: Place): Settings {
      const found = row`SELECT coalesce(own.quick_play, parent.quick_play, 1) AS quickPlay,
          coalesce(own.rolls_per_day, parent.rolls_per_day, 0) AS rollsPerDay,
          coalesce(own.pause_on_harm, parent.pause_on_harm, 0) AS pauseOnHarm,
          coalesce(own.edition, parent.edition, ${DEFAULT_EDITION}) AS edition
        FROM (SELECT 1) LEFT JOIN channels own ON own.id = ${channelId}
          LEFT JOIN channels parent ON parent.id = ${parentId}` as SettingsRow;
      return { ...found, quickPlay: found.quickPlay === 1, pauseOnHarm: found.pauseOnHarm === 1 };
    },
    changeSettings: (id: string, { quickPlay, rollsPerDay, pauseOnHarm, edition }: Partial<Settings>) =>
      run`UPDATE channels SET quick_play = coalesce(${quickPlay}, quick_play), edition = coalesce(${edition}, edition),
            rolls_per_day = coalesce(${rollsPerDay}, rolls_per_day),
              pause_on_harm = coalesce(${pauseOnHarm}, pause_on_harm)
          WHERE id = ${id}`,
    /** Of its inventions, or else of its parent's. */
    lastSetting: ({ channelId, parentId }: Place) =>
      cell`SELECT setting FROM channels WHERE id IN (${channelId}, ${parentId}) AND setting NOT NULL
        ORDER BY id = ${parentId}`,
    setLastSetting(place: Place, setting: string): void {
      add(place);
      run`UPDATE channels SET setting = ${setting} WHERE id = ${place.channelId}`;
    },
    dismiss: (id: string) => run`UPDATE channels SET dismissed_step = (SELECT latest FROM steps) WHERE id = ${id}`,
    /** Until something new happens there. */
    isDismissed: (id: string) =>
      !!row`SELECT 1 FROM channels WHERE id = ${id} AND dismissed_step IS NOT NULL AND NOT EXISTS (
              SELECT 1 FROM artifacts WHERE channel_id = channels.id
                AND (SELECT step FROM actions WHERE artifact_id = artifacts.id ORDER BY number DESC) > dismissed_step)`,
    /** The step of the GMs' latest act that undo leaves alone. */
    lastingStep: (id: string) => cell<number>`SELECT lasting_step FROM channels WHERE id = ${id}` ?? 0,
    setLastingStep: (id: string, step: number) => run`UPDATE channels SET lasting_step = ${step} WHERE id = ${id}`,
  };
}
