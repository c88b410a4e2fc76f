import type { Database } from 'better-sqlite3';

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
  const selectQuickPlay = db.prepare<[string | null], number>('SELECT quick_play FROM channels WHERE id = ?').pluck();
  const updateQuickPlay = db.prepare<[number, string]>('UPDATE channels SET quick_play = ? WHERE id = ?');
  const selectParent = db.prepare<[string], string | null>('SELECT parent_id FROM channels WHERE id = ?').pluck();
  const selectLasting = db.prepare<[string], number>('SELECT lasting_step FROM channels WHERE id = ?').pluck();
  const updateLasting = db.prepare<[number, string]>('UPDATE channels SET lasting_step = ? WHERE id = ?');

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
    allowsQuickPlay: ({ channelId, parentId }: Place): boolean =>
      (selectQuickPlay.get(channelId) ?? selectQuickPlay.get(parentId)) !== 0,
    setQuickPlay: (channelId: string, allowed: boolean): void => void updateQuickPlay.run(Number(allowed), channelId),
    /** The step of the GMs' latest act that undo leaves alone. */
    lastingStep: (channelId: string): number => selectLasting.get(channelId) ?? 0,
    setLastingStep: (channelId: string, step: number): void => void updateLasting.run(step, channelId),
  };
}
