import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { button, modal, row } from './scripted-bot.ts';
import { startScriptedTable } from './scripted-table.ts';

const SECRET = {
  content: 'Secret',
  flags: 64,
  components: [row(button('go'))],
  files: [{ name: 'notes.html', attachment: Buffer.from('<h1>Notes</h1>') }],
};

/** Through `node:http`, since `fetch` will not send a Host of our choosing. */
async function statusOf(url, options = {}) {
  const [response] = await once(request(url, options).end(), 'response');
  response.destroy();
  return response.statusCode;
}

async function act(url, seat, json, uploads = {}) {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(json));
  for (const [name, size] of Object.entries(uploads)) body.set(name, new File([Buffer.alloc(size)], 'big.yaml'));
  const response = await fetch(`${url}/act?seat=${seat.place.user.id}&channel=${seat.place.channel.id}`, {
    method: 'POST',
    body,
    headers: { origin: url },
  });
  return { status: response.status, ...(await response.json()) };
}

let table;
beforeAll(async () => {
  table = await startScriptedTable();
});
afterAll(() => table.stop());

describe('the server', () => {
  test.each([
    ['its own address', {}, 200],
    ['another Host', { headers: { host: 'rebound.test' } }, 403],
    ['another Origin', { headers: { origin: 'https://other.test' } }, 403],
    ['a POST with no Origin', { method: 'POST' }, 403],
    ['a source file', { path: '/practice/page/main.ts' }, 404],
    ["one of the server's own modules", { path: '/practice/loopback/discord.js' }, 404],
    ['a path that climbs', { path: '/practice/page/..%2f..%2f..%2fpackage.json' }, 404],
    ['an unknown seat', { path: '/file?seat=1' }, 404],
  ])('answers or refuses %s', async (_, options, status) => {
    expect(await statusOf(table.url, options)).toBe(status);
  });

  test('streams posts to its own page alone', async () => {
    const { user, channel } = table.channels.gm.place;
    const firstView = (origin) =>
      once(new WebSocket(`${table.url}/posts?seat=${user.id}&channel=${channel.id}`, { origin }), 'message');
    expect(String((await firstView(table.url))[0])).toBe('[]');
    await expect(firstView('https://other.test')).rejects.toThrow();
  });

  test('lets the page load nothing from elsewhere', async () => {
    const { headers } = await fetch(table.url);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'/);
  });

  test("keeps a private reply, its file and its buttons to the reply's own seat", async () => {
    const { url, channels, receive } = table;
    const { gm, players } = channels;
    await (await receive(() => gm.command('poke'))).interaction.reply(SECRET);
    const [{ id: messageId, files }] = channels.posts(gm);

    expect(channels.posts(players[0])).toEqual([]);
    expect((await fetch(url + files[0].url)).headers.get('content-type')).toBe('application/octet-stream');
    expect(await statusOf(url + files[0].url.replace(gm.place.user.id, players[0].place.user.id))).toBe(404);
    expect(await act(url, players[0], { kind: 'component', messageId, customId: 'go' })).toMatchObject({ status: 400 });
  });

  test('passes a 9 MiB upload to the bot, and stops one that Discord would not carry', async () => {
    const { url, channels, receive } = table;
    const upload = (size) =>
      act(url, channels.gm, { kind: 'command', path: 'box open', values: { name: 'a' } }, { file: size });
    const { interaction, pending } = await receive(() => upload(9 * 2 ** 20));
    await interaction.reply('Too big');
    expect(interaction.options.getAttachment('file').size).toBe(9 * 2 ** 20);
    expect(await pending).toEqual({ status: 200, fruitless: false });
    expect(await upload(26 * 2 ** 20)).toMatchObject({ status: 413 });
  });

  test.each([
    ['no act', null],
    ['an unknown act', { kind: 'juggle' }],
    ['a form from a message that is gone', { kind: 'submit', modal: modal(), messageId: '1', values: {} }],
    ['a file given by address', { kind: 'command', path: 'box open', values: { name: 'a', file: { url: '/x' } } }],
  ])('refuses %s', async (_, json) => {
    const { url, channels } = table;
    expect(await act(url, channels.gm, json)).toEqual({ status: 400, error: expect.any(String) });
  });
});
