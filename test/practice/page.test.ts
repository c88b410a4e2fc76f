import { beforeEach, describe, expect, test } from 'vitest';
import { commandBox, isInView, press, reload, typeCommand, useChromium } from '../support/browser.ts';
import { button, label, modal, row, select, textInput } from './scripted-bot.ts';
import { startScriptedTable } from './scripted-table.ts';

const EPHEMERAL = 64;
const PATIENCE = { timeout: 20_000 };

let table;
let page;

useChromium(async (open) => {
  table = await startScriptedTable();
  table.client.on('interactionCreate', (interaction) => {
    // The test may be over before the answer arrives.
    if (interaction.isAutocomplete()) interaction.respond([{ name: 'Chrome rod', value: 'Chrome rod' }]).catch(String);
  });
  page = await open(table.url, { viewport: { width: 390, height: 700 }, hasTouch: true });
  return table.stop;
});

beforeEach(async () => {
  await table.channel.startOver();
  await commandBox(page).fill('');
  await page.locator('article').first().waitFor({ state: 'detached' });
});

/** Gives the next interaction that is not an autocomplete. */
async function afterDoing(act) {
  const arrival = new Promise((resolve) =>
    table.client.on('interactionCreate', function listener(interaction) {
      if (interaction.isAutocomplete()) return;
      table.client.off('interactionCreate', listener);
      resolve(interaction);
    }),
  );
  await act();
  return arrival;
}

/** Someone who is not at this page posts. */
const post = async (reply) => (await afterDoing(() => void table.seat.command('poke'))).reply(reply);

const card = (title, lines = 1, components = [row(button('other', { label: 'Other', style: 2 }), button(title))]) => ({
  embeds: [{ title, description: 'A line\n'.repeat(lines) }],
  components,
});
const cardNamed = (title) => page.locator('article', { has: page.getByRole('heading', { name: title }) });
const scrollTop = () => page.locator('#scroller').evaluate((node) => node.scrollTop);
const problem = () => page.locator('#problem:not(:empty)').textContent();

const valuesOf = ({ options }) => Object.fromEntries(options.data[0].options.map(({ name, value }) => [name, value]));

test("Discord's Markdown is drawn, and nothing else is", async () => {
  const { channel } = table;
  const cases = [
    ['**bold** *slanted* _too_ `co*de`', 'bold slanted too co*de', ['strong', 'em', 'em', 'code']],
    ['***both***', 'both', ['strong', 'em']],
    ['**\\*\\*x**', '**x', ['strong']],
    ['\\[a\\]\\(https\\://a.test\\) \\<@1\\> \\_a\\_ \\\\', '[a](https://a.test) <@1> _a_ \\', []],
    ['snake_case_name 2 * 3 * 4', 'snake_case_name 2 * 3 * 4', []],
    ['[a](https://a.test) <https://b.test>', 'a https://b.test', ['a', 'a']],
    ['[a](javascript:alert) <http://b.test>', '[a](javascript:alert) <http://b.test>', []],
    ['<img src=x><svg>&amp;', '<img src=x><svg>&amp;', []],
    [`<@${channel.gm.place.user.id}> <@&1>`, '@GM @role', ['span', 'span']],
    [`<#${channel.setup.channelId}> <#1>`, '#practice-table #another-channel', ['span', 'span']],
    [`<t:${Math.floor(Date.now() / 1000) - 3 * 86_400}:R>`, '3 days ago', ['time']],
    ['<t:1718452800:D> <t:1:x>', expect.stringMatching(/^June 1[56], 2024 <t:1:x>$/), ['time']],
    ['> one\n\n> two', 'one\ntwo', ['blockquote', 'blockquote']],
    ['- one\n- two', 'onetwo', ['ul', 'li', 'li']],
    ['```\n**a**\n```', '**a**', ['pre']],
    ['### Head\n-# small\n\\- plain', 'Headsmall- plain', []],
  ];
  for (const [content] of cases) await post({ content });
  const texts = page.locator('article .text');
  await texts.nth(cases.length - 1).waitFor();
  const drawn = await texts.evaluateAll((nodes) =>
    nodes.map((node) => [node.textContent, [...node.querySelectorAll(':not(div)')].map(({ localName }) => localName)]),
  );
  expect(drawn).toEqual(cases.map(([, text, tags]) => [text, tags]));
});

test('a picture on the web is named, and never fetched', async () => {
  const links = ['https://a.test/small.png', 'https://a.test/<b>large.png'];
  await post({ embeds: [{ title: 'Orb', thumbnail: { url: links[0] }, image: { url: links[1] } }] });
  await cardNamed('Orb').waitFor();
  expect(await page.locator('.placeholder .subtext').allTextContents()).toEqual(links);
  expect(await page.locator('.embed img').count()).toBe(0);
});

describe('the command box', () => {
  test.each([
    ['hello', 'Only commands work here'],
    ['/box open level:3', 'name is required'],
    ['/box open name:Box levle:14', 'Did you mean “level:”?'],
  ])('holds back %s', async (line, complaint) => {
    await typeCommand(page, line);
    expect(await problem()).toContain(complaint);
    expect(await commandBox(page).inputValue()).toContain(line);
  });

  test('offers to mend a misspelt command, and keeps its options', async () => {
    await typeCommand(page, '/bxo  open name:Orb level:1,000');
    expect(await problem()).toContain('Did you mean /box open?');
    const sent = await afterDoing(() => page.keyboard.press('Enter'));
    await sent.reply('Opened');
    expect(valuesOf(sent)).toEqual({ name: 'Orb', level: 1000 });
  });

  test('builds a command from suggestions, by keyboard alone', async () => {
    async function accept(suggestion, ...keys) {
      await page.getByRole('option', { name: suggestion }).waitFor();
      for (const key of keys) await page.keyboard.press(key);
    }
    await commandBox(page).blur();
    await page.keyboard.type('/ope');
    await page.getByRole('option', { name: '/poke' }).waitFor({ state: 'detached' });
    await accept('/box open', 'Tab');
    await accept('Chrome rod', 'ArrowDown', 'Enter');
    await accept('loud', 'ArrowDown', 'ArrowDown', 'Enter');
    await accept('True', 'Tab');
    const sent = await afterDoing(() => page.keyboard.press('Enter'));
    await sent.reply('Opened');
    expect(valuesOf(sent)).toEqual({ name: 'Chrome rod', loud: true });
  });

  test('keeps a refused line, sent lines and an unsent one, even through a reload', async () => {
    const line = () => commandBox(page).inputValue();
    await (await afterDoing(() => typeCommand(page, '/poke'))).reply('Poked');
    await (await afterDoing(() => typeCommand(page, '/box open name:No'))).reply({ content: 'No', flags: EPHEMERAL });
    await expect.poll(line, PATIENCE).toBe('/box open name:No');

    await page.keyboard.type('/box');
    await reload(page);
    const lines = [await line()];
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown']) {
      await commandBox(page).press(key);
      lines.push(await line());
    }
    expect(lines).toEqual(['/box', '/box open name:No', '/poke', '/box open name:No', '/box']);
  });

  test('forgets the file of an abandoned command', async () => {
    await commandBox(page).fill('/box open name:First');
    await page.getByLabel('File').setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from('a') });
    await commandBox(page).fill('');
    const sent = await afterDoing(() => typeCommand(page, '/box open name:Second'));
    await sent.reply('Opened');
    expect(valuesOf(sent)).toEqual({ name: 'Second' });
  });
});

describe('a button', () => {
  /** Does something to a card, then again once it has been redrawn, and gives the buttons that reached the bot. */
  async function twice(first, second) {
    await post(card('First'));
    const target = cardNamed('First').getByRole('button', { name: 'Press' });
    await target.focus();
    const { x, y } = await target.boundingBox();
    const pressed = await afterDoing(() => first(x + 9, y + 9));
    await pressed.update(card('Second'));
    await cardNamed('Second').waitFor();
    const next = await afterDoing(async () => {
      await second(x + 9, y + 9);
      await press(cardNamed('Second'), 'Other');
    });
    await next.deferUpdate();
    return [pressed.customId, next.customId];
  }

  test('is pressed once by a double click, though its card is redrawn in between', async () => {
    const secondClick = async () => {
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };
    expect(await twice((x, y) => page.mouse.click(x, y), secondClick)).toEqual(['First', 'other']);
  });

  test('is pressed once by a held key', async () => {
    const hold = () => page.keyboard.down('Enter');
    expect(await twice(hold, () => hold().then(() => page.keyboard.up('Enter')))).toEqual(['First', 'other']);
  });

  test('is pressed once by a double tap, in a browser that does not count taps', async () => {
    // Both are made at once, so that they are close in time however slow the machine is.
    const taps = await page.evaluateHandle(() =>
      [1, 2].map(() => new MouseEvent('click', { detail: 1, bubbles: true })),
    );
    const tap = () => page.locator(':focus').evaluate((node, events) => node.dispatchEvent(events.shift()), taps);
    expect(await twice(tap, tap)).toEqual(['First', 'other']);
  });

  test("keeps the focus while its card is updated, and passes it to a new card's main button", async () => {
    const focus = () =>
      page
        .locator(':focus')
        .evaluate((node) => [node.closest('article').querySelector('h3'), node].map((each) => each.textContent));
    await post(card('Before'));
    await (await afterDoing(() => press(page, 'Press'))).update(card('After'));
    await cardNamed('After').waitFor();
    expect(await focus()).toEqual(['After', 'Press']);
    await (await afterDoing(() => page.keyboard.press('Enter'))).reply(card('Next'));
    await cardNamed('Next').waitFor();
    expect(await focus()).toEqual(['Next', 'Press']);
    await (await afterDoing(() => page.keyboard.press('Enter'))).reply({ ...card('Private'), flags: EPHEMERAL });
    await cardNamed('Private').waitFor();
    expect(await page.locator('article.private:focus').count()).toBe(1);
  });
});

describe('the feed', () => {
  test('shows the top of a tall answer, whether it is new, followed up or redrawn', async () => {
    const command = await afterDoing(() => typeCommand(page, '/poke'));
    await command.reply(card('Tall', 60));
    await cardNamed('Tall').waitFor();
    await command.followUp(card('Afterthought'));
    await cardNamed('Afterthought').waitFor();
    expect(await isInView(cardNamed('Tall').locator('h3'))).toBe(true);

    await (await afterDoing(() => press(cardNamed('Tall'), 'Press'))).update(card('Taller', 70));
    expect(await isInView(cardNamed('Taller').locator('h3'))).toBe(true);
  });

  test('stays put while older cards are read, and follows from its end', async () => {
    await post(card('Old', 60));
    await cardNamed('Old').waitFor();
    await page.locator('#scroller').evaluate(
      (node) =>
        new Promise((resolve) => {
          node.addEventListener('scroll', resolve, { once: true });
          node.scrollTop = 300;
        }),
    );
    await post(card('New'));
    await cardNamed('New').waitFor();
    expect(await scrollTop()).toBe(300);

    await press(page, 'New messages ↓');
    await post(card('Newest'));
    expect(await isInView(cardNamed('Newest'))).toBe(true);
    expect(await page.locator('#unread').isVisible()).toBe(false);
  });
});

test.each(['ArrowDown', 'ArrowRight', 'End', 'o'])('%s opens a closed menu, and chooses nothing', async (key) => {
  await post({ components: [row(select(['a', 'b', 'c'], { placeholder: 'Pace' }))] });
  const choice = await afterDoing(async () => {
    await page.getByLabel('Pace').press(key);
    await page.locator('select:open').waitFor();
    for (const next of ['End', 'ArrowUp', 'Enter']) await page.keyboard.press(next);
  });
  expect(choice.values).toEqual(['b']);
  await choice.deferUpdate();
});

test('closing a form asks first, but only if something was typed in it', async () => {
  await post({ components: [row(select(['a', 'b'], { placeholder: 'Pace' }))] });
  async function open(pace) {
    const choice = await afterDoing(() => page.getByLabel('Pace').selectOption(pace));
    await choice.showModal(modal(label(textInput('level'))));
    await page.getByLabel('Level').waitFor();
  }
  await open('a');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await open('b');
  await page.getByLabel('Level').fill('12');
  await page.keyboard.press('Escape');
  await page.getByText('Discard what you typed?').waitFor();
  await press(page, 'Cancel');
  expect(await page.getByLabel('Level').inputValue()).toBe('12');
  await press(page, 'Cancel');
  await press(page, 'Discard');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('a form keeps what was typed and chosen through a reload and a network cut, which mends itself', async () => {
  await post({ components: [row(select(['a', 'b'], { placeholder: 'Pace' }))] });
  const choice = await afterDoing(() => page.getByLabel('Pace').selectOption('b'));
  await choice.showModal(modal(label(textInput('level')), label(select(['c', 'd']), { label: 'Skill' })));
  await page.getByLabel('Level').fill('12');
  await page.getByLabel('Skill').selectOption('d');
  await reload(page);

  await page.context().setOffline(true);
  await press(page, 'Submit');
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toContain('could not be reached');
  expect(await page.locator('#offline').isVisible()).toBe(true);
  await page.context().setOffline(false);
  await page.locator('#offline').waitFor({ state: 'hidden' });

  const submission = await afterDoing(() => press(page, 'Submit'));
  await submission.update('Submitted');
  await page.getByText('Submitted').waitFor();
  const { fields } = submission;
  expect([choice.values, fields.getTextInputValue('level'), fields.getStringSelectValues('menu')]).toEqual([
    ['b'],
    '12',
    ['d'],
  ]);
});
