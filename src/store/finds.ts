import { among, part, type Sql } from './sql.ts';

export interface Holding {
  id: string;
  name: string;
  key: string;
  holderId: string;
}

const HOLDING = part`id, name, name_key AS key, character_id AS holderId`;
const HELD = part`progress ON artifact_id = id AND character_id = condition ->> 'holderId'
  WHERE condition ->> 'holderId' IS NOT NULL AND state ->> 'took' AND revealed`;

/** What characters hold. A hidden artifact is never among it. */
export const findStore = ({ rows, column }: Sql) => ({
  heldBy: (characterIds: string[]) =>
    rows<Holding>`SELECT ${HOLDING} FROM artifacts INDEXED BY artifacts_by_holder CROSS JOIN ${HELD}
      AND condition ->> 'holderId' IN ${among(characterIds)} ORDER BY name_key`,
  heldIn: (channelIds: string[], most = -1) =>
    rows<Holding>`SELECT ${HOLDING} FROM artifacts INDEXED BY artifacts_held CROSS JOIN ${HELD}
      AND channel_id IN ${among(channelIds)} ORDER BY name_key LIMIT ${most}`,
  /** The characters whom players have seen at this artifact, or at any in this channel. */
  company: (artifactId: string | null, channelId: string) =>
    column`SELECT DISTINCT character_id FROM artifacts CROSS JOIN progress ON artifact_id = id
           WHERE (id = ${artifactId} OR channel_id = ${channelId}) AND revealed AND state ->> 'joined'`,
});
