import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkBody } from '../support/openapi.ts';
import { button, label, modal, row, scriptedBot, select, textInput } from './scripted-bot.ts';

const EPHEMERAL = 64;
const CARD = { content: 'Card', components: [row(button('go')), row(select(['a', 'b']))] };
const FORM = modal(label(textInput('level')));
const file = (name, text = name) => ({ name, attachment: Buffer.from(text) });
const names = (message) => message.files.map(({ name }) => name);

function skipAhead(milliseconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + milliseconds });
}

afterEach(() => vi.useRealTimers());

describe('callbacks', () => {
  async function openForm(bot, act) {
    const { callback, pending } = await bot.receive(act);
    await callback(9, FORM);
    return pending;
  }
  const ACTS = {
    command: async (bot) => () => bot.seat.command('poke'),
    autocomplete: async (bot) => () => bot.seat.autocomplete('box open', 'name'),
    async button(bot) {
      const card = await bot.post(CARD);
      return () => bot.seat.click(card, 'Press');
    },
    async "command's form"(bot) {
      const opened = await openForm(bot, await ACTS.command(bot));
      return () => bot.seat.submit(opened);
    },
    async "button's form"(bot) {
      const opened = await openForm(bot, await ACTS.button(bot));
      return () => bot.seat.submit(opened);
    },
  };
  const DATA = { 4: { content: 'Hi' }, 7: { content: 'Hi' }, 8: { choices: [] }, 9: FORM };

  test.each([
    ['command', [4, 5, 9]],
    ['autocomplete', [8]],
    ['button', [4, 5, 6, 7, 9]],
    ["command's form", [4, 5]],
    ["button's form", [4, 5, 6, 7]],
  ])('a %s takes only %j', async (kind, legal) => {
    const bot = await scriptedBot({ checkBody });
    const outcomes = [];
    const types = [1, 4, 5, 6, 7, 8, 9];
    for (const type of types) {
      const { callback } = await bot.receive(await ACTS[kind](bot));
      outcomes.push(
        await callback(type, DATA[type]).then(
          () => 'accepted',
          ({ code }) => code,
        ),
      );
    }
    expect(outcomes).toEqual(types.map((type) => (legal.includes(type) ? 'accepted' : 50035)));
  });

  test('a second callback is refused, so no form follows a defer', async () => {
    const { discord, receive } = await scriptedBot();
    const { callback } = await receive();
    await callback(5);
    await expect(callback(9, FORM)).rejects.toMatchObject({ status: 400, code: 40060 });
    expect(discord.violations).toHaveLength(1);
  });

  test('a callback after three seconds is refused', async () => {
    const { interaction } = await (await scriptedBot()).receive();
    skipAhead(3001);
    await expect(interaction.reply('Late')).rejects.toMatchObject({ status: 404, code: 10062 });
  });

  test('silence leaves the exchange without a type', async () => {
    expect((await (await scriptedBot()).seat.command('poke')).type).toBeUndefined();
  });

  test('a defer takes no flag but ephemeral', async () => {
    const { callback } = await (await scriptedBot()).receive();
    await expect(callback(5, { flags: 4096 })).rejects.toMatchObject({ code: 50035 });
  });

  test('with_response returns the message', async () => {
    const { interaction, pending } = await (await scriptedBot({ checkBody })).receive();
    const { resource } = await interaction.reply({ content: 'Hi', withResponse: true });
    expect(resource.message.id).toBe((await pending).message.id);
  });

  test('a replayed interaction gets 40060, which is no violation', async () => {
    const { discord, receive } = await scriptedBot();
    const first = await receive();
    await first.interaction.reply('Once');
    const exchange = await first.pending;
    const second = await receive(() => discord.replay(exchange));
    await expect(second.interaction.reply('Twice')).rejects.toMatchObject({ code: 40060 });
    expect(await second.pending).toMatchObject({ requests: 2, message: { content: 'Once' } });
    expect(discord.violations).toEqual([]);
  });
});

describe('follow-ups and edits', () => {
  test('none comes before the callback', async () => {
    const { interaction } = await (await scriptedBot()).receive();
    await expect(interaction.webhook.send('Early')).rejects.toMatchObject({ status: 404, code: 10015 });
  });

  test('the token dies after 15 minutes', async () => {
    const { interaction } = await (await scriptedBot()).receive();
    await interaction.reply('Hi');
    skipAhead(15 * 60_000 + 1);
    await expect(interaction.editReply('Late')).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  test('the first follow-up after a public defer is public, whatever it asks for', async () => {
    const { interaction, pending } = await (await scriptedBot({ checkBody })).receive();
    await interaction.deferReply();
    const exchange = await pending;
    await interaction.followUp({ content: 'First', flags: EPHEMERAL });
    await interaction.followUp({ content: 'Second', flags: EPHEMERAL });
    expect((await exchange.settled()).message).toMatchObject({ content: 'First', ephemeral: false });
    expect(await exchange.followUp()).toMatchObject({ content: 'Second', ephemeral: true });
  });

  test.each([
    [0, EPHEMERAL],
    [EPHEMERAL, 0],
  ])('an edit cannot turn flags %i into %i', async (before, after) => {
    const { post, receive, seat } = await scriptedBot();
    const card = await post({ ...CARD, flags: before });
    const { callback, pending } = await receive(() => seat.click(card, 'Press'));
    await callback(7, { content: 'New', flags: after });
    expect((await pending).message).toMatchObject({ id: card.id, content: 'New', ephemeral: card.ephemeral });
    expect(card.content).toBe('Card');
  });

  test('a user install gets five follow-ups', async () => {
    const { discord, place, receive } = await scriptedBot();
    const { interaction } = await receive(() => discord.seat({ ...place, userInstall: true }).command('poke'));
    await interaction.reply('Hi');
    for (const content of '12345') await interaction.followUp(content);
    await expect(interaction.followUp('6')).rejects.toMatchObject({ code: 40094 });
  });

  test.each([
    ['stay when `attachments` is left out', () => ({ content: 'New' }), ['old.txt']],
    ['are replaced by new ones', () => ({ files: [file('new.txt')] }), ['new.txt']],
    ['are cleared by an empty list', () => ({ attachments: [] }), []],
    ['stay when they are listed', (old) => ({ attachments: [old], files: [file('new.txt')] }), ['old.txt', 'new.txt']],
  ])('old files %s', async (_, update, expected) => {
    const { post, receive, seat } = await scriptedBot({ checkBody });
    const card = await post({ ...CARD, files: [file('old.txt')] });
    const { interaction, pending } = await receive(() => seat.click(card, 'Press'));
    await interaction.update(update({ id: interaction.message.attachments.firstKey() }));
    expect(names((await pending).message).sort()).toEqual(expected.sort());
  });

  test.each([
    [undefined, { users: ['1', '2'], roles: [], everyone: false }],
    [{ parse: [] }, { users: [], roles: [], everyone: false }],
    [
      { parse: [], users: ['2', '4'], roles: ['3'] },
      { users: ['2'], roles: ['3'], everyone: false },
    ],
    [{ parse: ['roles', 'everyone'] }, { users: [], roles: ['3'], everyone: true }],
  ])('allowed mentions %j ping %j', async (allowedMentions, pinged) => {
    const { post } = await scriptedBot({ checkBody });
    expect((await post({ content: '<@1> <@!2> <@&3> @everyone', allowedMentions })).pinged).toEqual(pinged);
  });
});

describe('injected faults', () => {
  test.each([429, 500, 'drop'])('after a %s the callback can still be sent', async (fault) => {
    const { discord, receive } = await scriptedBot();
    discord.failNext(fault);
    const { callback, pending } = await receive();
    const send = () => callback(4, { content: 'Hi' });
    await send().catch(send);
    expect(await (await pending).settled()).toMatchObject({ type: 4, requests: 2 });
    expect(discord.violations).toEqual([]);
  });

  test('an expired interaction stays dead', async () => {
    const { discord, receive } = await scriptedBot();
    discord.failNext('expired');
    const { interaction, pending } = await receive();
    await expect(interaction.reply('Hi')).rejects.toMatchObject({ code: 10062 });
    await expect(interaction.reply('Hi')).rejects.toMatchObject({ code: 10062 });
    expect((await pending).type).toBeUndefined();
    expect(discord.violations).toEqual([]);
  });
});
