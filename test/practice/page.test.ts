import { Routes } from 'discord.js';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  commandBox,
  isInView,
  pasteCommand,
  press,
  pressEnter,
  reload,
  typeCommand,
  useChromium,
} from '../support/browser.ts';
import { button, COMMANDS, choices, label, modal, row, select, textInput } from './scripted-bot.ts';
import { startScriptedTable } from './scripted-table.ts';

const EPHEMERAL = 64;
const FILE = { name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from('a') };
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
  // The page's clock stands still, so that two presses are quick however slow the machine is.
  await page.addInitScript(() => {
    let now = 0;
    performance.now = () => now;
    window.passTime = (milliseconds) => (now += milliseconds);
  });
  await reload(page);
  return table.stop;
});

beforeEach(async () => {
  await table.channels.startOver();
  await page.evaluate(() => window.passTime(1000));
  await commandBox(page).fill('');
  await page.locator('#abandon').evaluate((node) => node.click());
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
const post = async (reply) => (await afterDoing(() => void table.channels.players[1].command('poke'))).reply(reply);

const card = (title, lines = 1, components = [row(button('other', { label: 'Other', style: 2 }), button(title))]) => ({
  embeds: [{ title, description: 'A line\n'.repeat(lines) }],
  components,
});
const cardNamed = (title) => page.locator('article', { has: page.getByRole('heading', { name: title }) });
const scrollTop = () => page.locator('#scroller').evaluate((node) => node.scrollTop);
const problem = () => page.locator('#problem:not(:empty)').textContent();

/** Presses keys in turn. */
async function quickly(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const valuesOf = ({ options }) => Object.fromEntries(options.data[0].options.map(({ name, value }) => [name, value]));

test("Discord's Markdown is drawn, and nothing else is", async () => {
  const { channels } = table;
  const cases = [
    ['**bold** *slanted* _too_ `co*de`', 'bold slanted too co*de', ['strong', 'em', 'em', 'code']],
    ['***both***', 'both', ['strong', 'em']],
    ['**\\*\\*x**', '**x', ['strong']],
    ['\\[a\\]\\(https\\://a.test\\) \\<@1\\> \\_a\\_ \\\\', '[a](https://a.test) <@1> _a_ \\', []],
    ['snake_case_name 2 * 3 * 4', 'snake_case_name 2 * 3 * 4', []],
    ['[a](https://a.test) <https://b.test>', 'a https://b.test', ['a', 'a']],
    ['[a](javascript:alert) <http://b.test>', '[a](javascript:alert) <http://b.test>', []],
    ['<img src=x><svg>&amp;', '<img src=x><svg>&amp;', []],
    [`<@${channels.gm.place.user.id}> <@&1>`, '@GM @role', ['span', 'span']],
    [`<#${channels.setup.channels[1].id}> <#1>`, '#camp #unknown', ['span', 'span']],
    [`<t:${Math.floor(Date.now() / 1000) - 3 * 86_400}:R>`, '3 days ago', ['time']],
    ['<t:1718452800:D> <t:1:x>', expect.stringMatching(/^6\/1[56]\/2024, .+ <t:1:x>$/), ['time']],
    ['> one\n\n> two', 'one\ntwo', ['blockquote', 'blockquote']],
    ['||a *b*|| <:orb:12> <a:spin:34>', 'a b :orb: :spin:', ['span', 'span', 'em', 'span', 'span']],
    ['\\|\\|a\\|\\| \\<:orb:12> \\</poke:1>', '||a|| <:orb:12> </poke:1>', []],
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

test('a spoiler is covered until it is pressed', async () => {
  await post({ content: 'It is ||a trap||' });
  await page.locator('.spoiler').waitFor();
  expect(await page.getByText('a trap').isVisible()).toBe(false);
  await page.locator('.spoiler').tap();
  expect(await page.getByText('a trap').isVisible()).toBe(true);
});

test('a picture on the web is named, and never fetched', async () => {
  const links = ['https://a.test/small.png', 'https://a.test/<b>large.png'];
  await post({ embeds: [{ title: 'Orb', thumbnail: { url: links[0] }, image: { url: links[1] } }] });
  await cardNamed('Orb').waitFor();
  expect(await page.locator('.placeholder .subtext').allTextContents()).toEqual(links);
  expect(await page.locator('.embed img').count()).toBe(0);
});

const field = (name) => page.locator(`#options [name=${name}]`);
const fields = () =>
  page
    .locator('#options [name]')
    .evaluateAll((nodes) => Object.fromEntries(nodes.map(({ name, value }) => [name, value])));

/** Sends what is in the box, and gives its values. Had anything been sent before, that would come first. */
async function sentValues() {
  const sent = await afterDoing(() => pressEnter(commandBox(page)));
  await sent.reply('Opened');
  return valuesOf(sent);
}

/** Counts what reaches the bot while something is done. A last command shows that nothing is still on its way. */
async function actsDuring(act) {
  const arrivals = [];
  const listener = (interaction) => interaction.isAutocomplete() || arrivals.push(interaction);
  table.client.on('interactionCreate', listener);
  await act();
  await typeCommand(page, '/poke');
  await expect.poll(() => arrivals.at(-1)?.commandName, PATIENCE).toBe('poke');
  table.client.off('interactionCreate', listener);
  for (const arrival of arrivals) if (!arrival.replied) await arrival.reply('Done');
  return arrivals.length - 1;
}

describe('the command box', () => {
  test.each([
    ['name:Humming box who Mara', { name: 'Humming box who Mara' }],
    ['name:Box lveel 14', { name: 'Box lveel 14' }],
    ['Mark: two grip:by hand level:-2', { name: 'Mark: two', level: '-2', grip: 'hands' }],
  ])('lays %s out in fields, and two quick Enters send nothing', async (options, shown) => {
    const sent = await actsDuring(async () => {
      await commandBox(page).fill(`/box open ${options}`);
      await quickly('Enter', 'Enter');
      expect(await fields()).toEqual(shown);
    });
    expect(sent).toBe(0);
  });

  test.each([
    ['hello', 'only commands work here'],
    ['/bxo open name:Orb', 'no such command'],
    ['/box open level:3', 'name needs a value'],
    ['/box open name:Box level:1,5', 'level needs a whole number'],
    ['/box open name:Box level:', 'level needs a whole number'],
    ['/box open name:Box grip:feet', 'grip needs one of its choices'],
  ])('holds back %s', async (line, complaint) => {
    const sent = await actsDuring(async () => {
      await typeCommand(page, line);
      expect(await problem()).toContain(complaint);
    });
    expect(sent).toBe(0);
  });

  test('builds a command from suggestions, by keyboard alone', async () => {
    async function accept(suggestion, ...keys) {
      await page.locator('#suggestions').getByRole('option', { name: suggestion }).waitFor();
      for (const key of keys) await page.keyboard.press(key);
    }
    await commandBox(page).blur();
    await page.keyboard.type('/ope');
    await accept('/box open', 'Tab');
    await accept('Chrome rod', 'ArrowDown', 'Enter');
    await accept('loud', 'ArrowDown', 'ArrowDown', 'Enter');
    await page.keyboard.press('t');
    expect(await sentValues()).toEqual({ name: 'Chrome rod', loud: true });
  });

  test("moves on to an option's field when its name and a colon are typed, and lets it be removed", async () => {
    await pasteCommand(page, '/box open who:Player 2 loud:false');
    await page.keyboard.type('name:Note: "a" level:12');
    await press(page, 'Remove loud');
    expect(await sentValues()).toEqual({ name: 'Note: "a"', level: 12, who: table.channels.players[1].place.user.id });
  });

  test('opens on a command that is clicked in a message', async () => {
    await post({ content: `Try </box open:${table.discord.commands[1].id}>.` });
    await press(page, '/box open');
    await page.keyboard.type('Orb');
    expect(await sentValues()).toEqual({ name: 'Orb' });
  });

  test('keeps a refused command, and what is then typed in it, even through a reload', async () => {
    await (await afterDoing(() => typeCommand(page, '/box open name:No'))).reply({ content: 'No', flags: EPHEMERAL });
    await field('name').fill(`${await field('name').inputValue()}t yet`);
    await reload(page);
    expect(await fields()).toEqual({ name: 'Not yet' });
  });

  test('forgets the file of an abandoned command', async () => {
    await pasteCommand(page, '/box open name:First file:');
    await field('file').setInputFiles(FILE);
    await pasteCommand(page, '/box open name:Second');
    expect(await sentValues()).toEqual({ name: 'Second' });
  });

  test.each(['click', 'tap'])('gives a double %s on a suggestion to nothing that was under it', async (how) => {
    await post(card('Under'));
    await page.getByRole('button', { name: 'Press' }).evaluate(({ style }) => {
      style.cssText = 'position: fixed; inset: 0';
    });
    const sent = await actsDuring(async () => {
      await pasteCommand(page, '/box open name:Orb');
      const { x, y } = await page.locator('#suggestions').getByRole('option', { name: 'level' }).boundingBox();
      const at = [x + 100, y + 10];
      await (how === 'click'
        ? page.mouse.dblclick(...at)
        : page.touchscreen.tap(...at).then(() => page.touchscreen.tap(...at)));
      expect(await page.evaluate((point) => document.elementFromPoint(...point).className, at)).toContain('button');
      expect(await fields()).toEqual({ name: 'Orb', level: '' });
    });
    expect(sent).toBe(0);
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

  test.each(['Enter', 'Space'])('is pressed once by %s twice', async (key) => {
    expect(
      await twice(
        () => quickly(key),
        () => quickly(key),
      ),
    ).toEqual(['First', 'other']);
  });

  test('is not pressed by a second Enter in the form that brought its card', async () => {
    await (await afterDoing(() => typeCommand(page, '/poke'))).showModal(modal(label(textInput('level'))));
    await page.getByLabel('Level').fill('12');
    const sent = await actsDuring(async () => {
      await (await afterDoing(() => quickly('Enter'))).reply(card('Rolled'));
      await cardNamed('Rolled').getByRole('button', { name: 'Press' }).focus();
      await quickly('Enter');
    });
    expect(sent).toBe(1);
  });

  test('is pressed again once its answer has been there for a moment', async () => {
    await post(card('First'));
    await (await afterDoing(() => press(page, 'Press'))).update(card('Second'));
    await cardNamed('Second').waitFor();
    await page.evaluate(() => window.passTime(600));
    const again = await afterDoing(() => quickly('Enter'));
    await again.deferUpdate();
    expect(again.customId).toBe('Second');
  });

  test('is pressed once by a double tap, in a browser that does not count taps', async () => {
    const tap = () => page.locator(':focus').dispatchEvent('click', { detail: 1 });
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
    await (await afterDoing(() => quickly('Shift', 'Enter'))).reply(card('Next'));
    await cardNamed('Next').waitFor();
    expect(await focus()).toEqual(['Next', 'Press']);
    await (await afterDoing(() => quickly('Shift', 'Enter'))).reply({ ...card('Private'), flags: EPHEMERAL });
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

test('a form sends what was ticked and uploaded', async () => {
  const inputs = {
    Pace: choices(21, ['a', 'b']),
    Loud: { type: 23, custom_id: 'loud', default: true },
    Sheet: { type: 19, custom_id: 'sheet' },
  };
  const form = modal(...Object.entries(inputs).map(([name, input]) => label(input, { label: name })));
  await (await afterDoing(() => typeCommand(page, '/poke'))).showModal(form);
  await page.getByLabel('Option b').check();
  await page.getByLabel('Loud').uncheck();
  await reload(page);
  await page.getByLabel('Sheet').setInputFiles(FILE);
  const submission = await afterDoing(() => press(page, 'Submit'));
  await submission.reply('Submitted');
  const { fields: sent } = submission;
  expect(sent.getRadioGroup('group-21')).toBe('b');
  expect(sent.getCheckbox('loud')).toBe(false);
  expect(await (await fetch(sent.getUploadedFiles('sheet').first().url)).text()).toBe('a');
});

test('a newcomer is one press from a mystery in each setting that the bot has registered', async () => {
  const oneOf = (name, ...values) => ({
    type: 3,
    name,
    description: name,
    choices: values.map((value) => ({ name: value, value })),
  });
  const options = [oneOf('game', 'gurps', 'exp'), oneOf('setting', 'horror', 'science-fiction')];
  const artifact = {
    name: 'artifact',
    description: 'd',
    options: [{ type: 1, name: 'discover', description: 'd', options }],
  };
  await table.client.rest.put(Routes.applicationCommands(table.client.application.id), {
    body: [...COMMANDS, artifact],
  });
  await reload(page);
  const sent = await afterDoing(() => press(page, 'science fiction'));
  await sent.reply('Found');
  expect(valuesOf(sent)).toEqual({ game: 'gurps', setting: 'science-fiction' });
});

test('a seventh tab works, and so does the first', async () => {
  const tabs = [];
  // In one context, since that is what shares a browser's six connections to a host.
  while (tabs.length < 6) {
    const [tab] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void window.open('/'))]);
    await tab.locator('#posts[aria-busy=false]').waitFor({ state: 'attached' });
    tabs.push(tab);
  }
  await (await afterDoing(() => typeCommand(tabs[5], '/poke'))).reply(card('Seventh'));
  await cardNamed('Seventh').waitFor();
  for (const tab of tabs) await tab.close();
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
