import type { Database } from 'better-sqlite3';
import { DEFAULT_EDITION, type Edition } from '../rules/exp/editions.ts';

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

export function channelStore(db: Database) {
  const insert = db.prepare<Place>(
    'INSERT INTO channels (id, space_id, parent_id) VALUES (@channelId, @spaceId, @parentId) ON CONFLICT DO NOTHING',
  );
  const selectGms = db.prepare<[string], Gm>('SELECT kind, id FROM gms WHERE channel_id = ?');
  const deleteGms = db.prepare<[string]>('DELETE FROM gms WHERE channel_id = ?');
  const insertGm = db.prepare<[string, string, string]>('INSERT INTO gms (channel_id, kind, id) VALUES (?, ?, ?)');
  const selectRunBy = db.prepare<[string], Place>(
    `SELECT channels.id AS channelId, space_id AS spaceId, parent_id AS parentId
     FROM gms JOIN channels ON channels.id = channel_id WHERE gms.id = ?`,
  );
  const selectHeirs = db
    .prepare<[string], string>(
      'SELECT id FROM channels WHERE parent_id = ? AND NOT EXISTS (SELECT 1 FROM gms WHERE channel_id = channels.id)',
    )
    .pluck();
  const selectSettings = db.prepare<
    Place,
    Record<Exclude<keyof Settings, 'edition'>, number> & { edition: Edition | null }
  >(
    `SELECT coalesce(own.quick_play, parent.quick_play, 1) AS quickPlay,
       coalesce(own.rolls_per_day, parent.rolls_per_day, 0) AS rollsPerDay,
       coalesce(own.pause_on_harm, parent.pause_on_harm, 0) AS pauseOnHarm,
       coalesce(own.edition, parent.edition) AS edition
     FROM (SELECT 1) LEFT JOIN channels own ON own.id = @channelId LEFT JOIN channels parent ON parent.id = @parentId`,
  );
  const updateSettings = db.prepare<[number | null, number | null, number | null, Edition | null, string]>(
    `UPDATE channels SET quick_play = coalesce(?, quick_play), rolls_per_day = coalesce(?, rolls_per_day),
       pause_on_harm = coalesce(?, pause_on_harm), edition = coalesce(?, edition) WHERE id = ?`,
  );
  const selectLastSetting = db
    .prepare<Place, string>(
      'SELECT setting FROM channels WHERE id IN (@channelId, @parentId) AND setting NOT NULL ORDER BY id = @parentId',
    )
    .pluck();
  const updateLastSetting = db.prepare<[string, string]>('UPDATE channels SET setting = ? WHERE id = ?');
  const selectRunInSpace = db
    .prepare<[string, string], string>(
      `SELECT id FROM channels WHERE space_id = ? AND EXISTS (
         SELECT 1 FROM gms WHERE gms.id IN (SELECT value FROM json_each(?)) AND channel_id =
           iif(EXISTS (SELECT 1 FROM gms WHERE channel_id = channels.id), channels.id, channels.parent_id))`,
    )
    .pluck();
  const selectParent = db.prepare<[string], string | null>('SELECT parent_id FROM channels WHERE id = ?').pluck();
  const selectLasting = db.prepare<[string], number>('SELECT lasting_step FROM channels WHERE id = ?').pluck();
  const updateLasting = db.prepare<[number, string]>('UPDATE channels SET lasting_step = ? WHERE id = ?');
  const updateDismissed = db.prepare<[string]>(
    'UPDATE channels SET dismissed_step = (SELECT latest FROM steps) WHERE id = ?',
  );
  const selectDismissed = db.prepare<[string]>(
    `SELECT 1 FROM channels WHERE id = ? AND dismissed_step IS NOT NULL AND NOT EXISTS (
       SELECT 1 FROM artifacts WHERE channel_id = channels.id
         AND (SELECT step FROM actions WHERE artifact_id = artifacts.id ORDER BY number DESC) > dismissed_step)`,
  );

  return {
    add: (place: Place): void => void insert.run(place),
    ownGms: (channelId: string): Gm[] => selectGms.all(channelId),
    /** Its own, or else its parent's. */
    gms(channelId: string, parentId = selectParent.get(channelId)): Gm[] {
      const own = selectGms.all(channelId);
      return own.length > 0 || !parentId ? own : selectGms.all(parentId);
    },
    setGms(channelId: string, gms: readonly Gm[]): void {
      deleteGms.run(channelId);
      for (const { kind, id } of gms) insertGm.run(channelId, kind, id);
    },
    runBy: (userId: string): Place[] => selectRunBy.all(userId),
    /** The threads that have no GMs of their own. */
    heirsOf: (channelId: string): string[] => selectHeirs.all(channelId),
    /** The channels and threads of a server where any of these users or roles is a GM. */
    runInSpace: (spaceId: string, ids: string[]): string[] => selectRunInSpace.all(spaceId, JSON.stringify(ids)),
    settings(place: Place): Settings {
      const { quickPlay, rollsPerDay = 0, pauseOnHarm, edition } = selectSettings.get(place) ?? {};
      return {
        quickPlay: quickPlay === 1,
        rollsPerDay,
        pauseOnHarm: pauseOnHarm === 1,
        edition: edition ?? DEFAULT_EDITION,
      };
    },
    changeSettings(channelId: string, { quickPlay, rollsPerDay, pauseOnHarm, edition }: Partial<Settings>): void {
      const stored = (value?: number | boolean) => (value === undefined ? null : Number(value));
      updateSettings.run(stored(quickPlay), stored(rollsPerDay), stored(pauseOnHarm), edition ?? null, channelId);
    },
    /** Of its inventions, or else of its parent's. */
    lastSetting: (place: Place): string | undefined => selectLastSetting.get(place),
    setLastSetting(place: Place, setting: string): void {
      insert.run(place);
      updateLastSetting.run(setting, place.channelId);
    },
    dismiss: (channelId: string): void => void updateDismissed.run(channelId),
    /** Until something new happens there. */
    isDismissed: (channelId: string): boolean => selectDismissed.get(channelId) !== undefined,
    /** The step of the GMs' latest act that undo leaves alone. */
    lastingStep: (channelId: string): number => selectLasting.get(channelId) ?? 0,
    setLastingStep: (channelId: string, step: number): void => void updateLasting.run(step, channelId),
  };
}
