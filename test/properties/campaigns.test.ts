import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snowflake } from '../../src/practice/loopback/snowflake.ts';
import { isFixedSeed, PATIENCE, seeded, stateOfPlay } from '../support/seeds.ts';
import { eraseData, exportedData, labels, openTable, text, USERS } from '../support/table.ts';

// GMs come and go, by name and by role, in a channel, its thread, another server and DMs. Every text is a marker.

const PEOPLE = ['gm', 'cy', 'admin'];
const FIELDS = ['truth', 'primary', 'effect'];

const often = (weight, ...values) => values.map((value) => ({ weight, arbitrary: fc.constant(value) }));
const step = fc.record({
  act: fc.oneof(
    ...often(4, 'write', 'add'),
    ...often(2, 'create', 'remove', 'bring', 'claim', 'openForm', 'submitForm', 'roll', 'exportData'),
    ...often(
      1,
      'importFile',
      'putBack',
      'addRole',
      'removeRole',
      'toggleRole',
      'reveal',
      'hide',
      'undoAndRedo',
      'remove',
      'eraseData',
      'deleteArtifact',
    ),
  ),
  who: fc.constantFrom(...PEOPLE),
  whom: fc.constantFrom(...PEOPLE),
  where: fc.oneof(...often(6, 'channel'), ...often(3, 'thread'), ...often(1, 'abroad', 'dm')),
  artifact: fc.constantFrom('Rod', 'Rod', 'Egg'),
  field: fc.constantFrom(...FIELDS),
});

const markersIn = (value) => new Set(JSON.stringify(value)?.match(/SECRET\d+x/g));
const lacking = (all, some) => [...all].filter((each) => !some.has(each));

async function openWorld() {
  const table = await openTable();
  const { db, discord, guild } = table;
  const [role] = guild.roleIds;
  const shared = {
    channel: table,
    thread: table.channel({ type: 11, parentId: table.channelId }),
    abroad: table.channel({}, snowflake()),
  };
  const dms = Object.fromEntries(PEOPLE.map((who) => [who, table.channel({ type: 1 }, null)]));
  const holdsRole = new Set();

  function seatOf(who, where) {
    const { place } = (shared[where] ?? dms[who])[who];
    return discord.seat({ ...place, roles: holdsRole.has(who) && place.guildId === guild.id ? [role] : [] });
  }
  const gmIdsIn = (channelId) => db.prepare('SELECT id FROM gms WHERE channel_id = ?').pluck().all(channelId);
  function sitsIn(who, channelId) {
    const own = gmIdsIn(channelId);
    const ids = own.length === 0 && channelId === shared.thread.channelId ? gmIdsIn(table.channelId) : own;
    return ids.includes(USERS[who].id) || (holdsRole.has(who) && ids.includes(role));
  }
  const channelsOf = (who) =>
    [...Object.values(shared), dms[who]].map(({ channelId }) => channelId).filter((id) => sitsIn(who, id));
  const textsIn = (channelId) =>
    db
      .prepare(`SELECT fields FROM artifacts JOIN (SELECT artifact_id, fields FROM definitions
                UNION ALL SELECT artifact_id, fields FROM versions) ON artifact_id = id
                WHERE channel_id = ? AND NOT on_hold`)
      .all(channelId);
  const current = () => markersIn(db.prepare('SELECT fields FROM definitions').all());
  const playOfOthers = (userId) =>
    db.prepare('SELECT events.* FROM events JOIN characters ON id = character_id WHERE user_id <> ?').all(userId);
  /** For each user, the marker of their latest save, while they have not replaced or deleted it themselves. */
  const lastWords = new Map();
  return { ...table, playOfOthers, lastWords, role, holdsRole, seatOf, channelsOf, textsIn, current };
}

const press = (seat, exchange, label) =>
  exchange.message && labels(exchange).includes(label) ? seat.click(exchange.message, label) : exchange;

function restoreLatest(seat, panel) {
  const [latest] = panel.message.components.at(-1)?.components[0].options ?? [];
  return latest ? seat.choose(panel.message, latest.label) : panel;
}

/** Each returns the markers that it may take out of an artifact. */
function actsIn(world, tally) {
  const forms = new Map();
  let written = 0;
  const fresh = () => `SECRET${++written}x`;
  const panel = async (seat, { artifact }) =>
    press(seat, await press(seat, await seat.command('artifact edit', { artifact }), "I'm the GM"), 'Take it up');
  const fieldsOf = (seat, name) =>
    world.db
      .prepare('SELECT fields FROM artifacts JOIN definitions ON artifact_id = id WHERE channel_id = ? AND name = ?')
      .pluck()
      .all(seat.place.channel.id, name)
      .map((fields) => JSON.parse(fields));

  /** Whatever an answer has taken out, its own button puts back. The edit is then made again, by the same means. */
  async function checkWayBack(seat, answer, before) {
    const gone = lacking(before, world.current());
    if (gone.length === 0) return [];
    const restored = await (labels(answer).includes('Put back')
      ? seat.click(answer.message, 'Put back')
      : restoreLatest(seat, answer));
    expect(lacking(before, world.current())).toEqual([]);
    await restoreLatest(seat, restored);
    tally.add('put back');
    return gone;
  }

  async function submit(seat, form, { artifact, field }) {
    const before = world.current();
    const replaced = markersIn(fieldsOf(seat, artifact).map((fields) => fields[field]));
    const answer = await seat.submit(form, { [field]: fresh() });
    expect(lacking(lacking(before, world.current()), replaced), 'an untouched input was saved').toEqual([]);
    return checkWayBack(seat, answer, before);
  }

  return {
    create: (seat, { artifact }) => seat.command('artifact create', { name: artifact, game: 'gurps' }),
    async write(seat, values) {
      const form = await press(seat, await panel(seat, values), 'Story');
      return form.modal && submit(seat, form, values);
    },
    async openForm(seat, values) {
      const form = await press(seat, await panel(seat, values), 'Story');
      if (form.modal) forms.set(values.who, { form, values });
    },
    submitForm(_, { who }) {
      const { form, values } = forms.get(who) ?? {};
      forms.delete(who);
      return form && submit(world.seatOf(who, values.where), form, values);
    },
    async importFile(seat, { artifact, field }) {
      const before = world.current();
      const file = JSON.stringify({ name: artifact, game: 'gurps', [field]: fresh() });
      return checkWayBack(seat, await world.upload(seat, 'artifact import', file), before);
    },
    async putBack(seat, values) {
      const before = world.current();
      return checkWayBack(seat, await restoreLatest(seat, await panel(seat, values)), before);
    },
    add: (seat, { whom }) => seat.command('gm add', { who: { user: USERS[whom].id } }),
    addRole: (seat) => seat.place.guildId === world.guild.id && seat.command('gm add', { who: { role: world.role } }),
    remove: async (seat, { whom }) =>
      press(seat, await seat.command('gm remove', { who: { user: USERS[whom].id } }), 'Remove the last GM'),
    removeRole: async (seat) =>
      press(seat, await seat.command('gm remove', { who: { role: world.role } }), 'Remove the last GM'),
    toggleRole: (_, { who }) => world.holdsRole.delete(who) || world.holdsRole.add(who),
    claim: async (seat) => press(seat, await seat.command('gm claim'), 'Take over the channel'),
    async bring(seat, { artifact }) {
      const answer = await seat.command('artifact bring', { artifact, 'keep-progress': true });
      if (text(answer).includes('in this channel now')) tally.add('moved');
      if (text(answer).includes('a new copy')) tally.add('copied');
    },
    reveal: (seat, { artifact }) => seat.command('artifact reveal', { artifact }),
    hide: async (seat, values) => press(seat, await panel(seat, values), 'Hide'),
    // A search for a manual earns no marker.
    roll: (seat, { artifact }) => seat.command('enigma research', { artifact, level: 12 }),
    async undoAndRedo(seat) {
      const before = stateOfPlay(world.db);
      const answer = await press(seat, await seat.command('gm undo'), 'Take that back');
      if (labels(answer).includes('Redo')) tally.add('redone');
      await press(seat, answer, 'Redo');
      expect(stateOfPlay(world.db)).toEqual(before);
    },
    exportData: (seat) => exportedData(seat),
    async eraseData(seat) {
      const exported = markersIn(await exportedData(seat));
      const others = world.playOfOthers(seat.place.user.id);
      await eraseData(seat);
      expect(world.playOfOthers(seat.place.user.id), 'another’s play').toEqual(others);
      if (exported.size > 0 && others.length > 0) tally.add('spared');
      world.lastWords.delete(seat.place.user.id);
      expect(JSON.stringify(world.stored())).not.toContain(`"${seat.place.user.id}"`);
      if (exported.size > 0) tally.add('erased');
      return [...exported];
    },
    async deleteArtifact(seat, { artifact }) {
      const doomed = markersIn(fieldsOf(seat, artifact));
      const before = world.current();
      await press(seat, await seat.command('artifact delete', { artifact }), 'Delete');
      if (lacking(before, world.current()).length > 0) world.lastWords.delete(seat.place.user.id);
      return [...doomed];
    },
  };
}

const INVITATIONS = ['add', 'addRole', 'toggleRole'];
const WRITES = ['write', 'submitForm', 'importFile'];

test(
  'as GMs come and go, a writer can always get her own words back, nobody’s deletion removes another’s play, and no secret reaches a stranger',
  async () => {
    const tally = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 70, size: 'max' }), async (steps) => {
        const world = await openWorld();
        const acts = actsIn(world, tally);
        const entitled = Object.fromEntries(PEOPLE.map((who) => [who, new Set()]));
        const everWritten = new Set();
        const received = [];
        world.discord.onChange((message) => received.push(message));
        await world.gm.command('artifact create', { name: 'Rod', game: 'gurps', reveal: true });
        await world.ana.command('enigma research', { artifact: 'Rod', level: 12 });

        for (const each of steps) {
          const before = { text: world.current(), channels: PEOPLE.map(world.channelsOf) };
          const mayGo = await acts[each.act](world.seatOf(each.who, each.where), each);
          expect(
            lacking(lacking(before.text, world.current()), new Set(Array.isArray(mayGo) ? mayGo : [])),
            'lost',
          ).toEqual([]);

          for (const [index, who] of PEOPLE.entries()) {
            for (const channelId of world.channelsOf(who)) {
              const news = lacking(markersIn(world.textsIn(channelId)), entitled[who]);
              const arrivedUninvited = !before.channels[index].includes(channelId) && !INVITATIONS.includes(each.act);
              if (arrivedUninvited || (each.act === 'bring' && who === each.who)) {
                expect(
                  news.filter((marker) => everWritten.has(marker) || !WRITES.includes(each.act)),
                  `opened to ${who}`,
                ).toEqual([]);
              }
              for (const marker of news) entitled[who].add(marker);
            }
          }
          const [saved] = lacking(world.current(), everWritten);
          if (saved) world.lastWords.set(USERS[each.who].id, saved);
          if (each.act === 'putBack') world.lastWords.delete(USERS[each.who].id);
          for (const marker of world.current()) everWritten.add(marker);
          for (const { files, ...message } of received.splice(0)) {
            const reader = message.ephemeral && PEOPLE.find((who) => USERS[who].id === message.recipientId);
            const markers = markersIn([message, files.map(({ bytes }) => bytes.toString())]);
            expect(lacking(markers, entitled[reader] ?? new Set()), `sent to ${reader || 'everyone'}`).toEqual([]);
          }
        }
        for (const who of PEOPLE.filter((each) => world.lastWords.has(USERS[each].id))) {
          const exported = markersIn((await exportedData(world.seatOf(who, 'dm'))).preparedArtifacts);
          expect([...exported], `${who}’s own words`).toContain(world.lastWords.get(USERS[who].id));
          tally.add('words kept');
        }
        await world.close();
      }),
      seeded(25),
    );
    if (isFixedSeed)
      expect([...tally].sort()).toEqual(['copied', 'erased', 'moved', 'put back', 'redone', 'spared', 'words kept']);
  },
  PATIENCE,
);
