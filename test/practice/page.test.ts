import { describe, expect, test } from 'vitest';
import { typeCommand, useChromium } from '../support/browser.ts';
import { button, label, modal, row, scriptedTable, select, textInput } from './scripted-bot.ts';

const open = useChromium();

async function tableInBrowser() {
  const table = await scriptedTable();
  const page = await open(table.url);
  /** Answers autocompletes, and gives the next interaction of any other kind. */
  const afterDoing = async (act) => {
    const arrival = new Promise((resolve) =>
      table.client.on('interactionCreate', (interaction) => interaction.isAutocomplete() || resolve(interaction)),
    );
    await act();
    return arrival;
  };
  table.client.on('interactionCreate', (interaction) => {
    // The test may be over before the answer arrives.
    if (interaction.isAutocomplete()) interaction.respond([{ name: 'Chrome rod', value: 'Chrome rod' }]).catch(String);
  });
  return { ...table, page, afterDoing };
}

const valuesOf = ({ options }) => Object.fromEntries(options.data[0].options.map(({ name, value }) => [name, value]));

test("Discord's Markdown is drawn, and nothing else is", async () => {
  const { page, post, channel } = await tableInBrowser();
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

describe('the command box', () => {
  test.each([
    ['/box open name:Chrome rod level:-2', { name: 'Chrome rod', level: -2 }],
    ['box open  level: 12  name: Mark: two ', { name: 'Mark: two', level: 12 }],
    ['/box open name:"Top level:3" loud:true', { name: 'Top level:3', loud: true }],
    ['/box open name:a grip:by hand level:', { name: 'a', grip: 'hands' }],
    ['/box open name:a who:@Player 2', { name: 'a', who: expect.stringMatching(/^\d+$/) }],
  ])('sends %s', async (line, values) => {
    const { page, afterDoing } = await tableInBrowser();
    expect(valuesOf(await afterDoing(() => typeCommand(page, line)))).toEqual(values);
  });

  test.each([
    ['hello', 'Only commands work here'],
    ['/box open level:3', 'name is required'],
    ['/box open Orb', '“Orb” belongs to no option'],
    ['/box open name:a level:high', 'level must be a whole number'],
    ['/box open name:a grip:feet', 'grip must be one of hands'],
    ['/poke hard', '“hard” belongs to no option'],
  ])('holds back %s', async (line, problem) => {
    const { page } = await tableInBrowser();
    await typeCommand(page, line);
    expect(await page.locator('#problem:not(:empty)').textContent()).toContain(problem);
  });

  test('builds a command from suggestions, by keyboard alone', async () => {
    const { page, afterDoing } = await tableInBrowser();
    async function accept(suggestion, ...keys) {
      await page.getByRole('option', { name: suggestion }).waitFor();
      for (const key of keys) await page.keyboard.press(key);
    }
    await page.keyboard.type('/ope');
    await page.getByRole('option', { name: '/poke' }).waitFor({ state: 'detached' });
    await accept('/box open', 'Tab');
    await accept('Chrome rod', 'ArrowDown', 'Enter');
    await accept('loud', 'ArrowDown', 'ArrowDown', 'Enter');
    await accept('True', 'Tab');
    expect(valuesOf(await afterDoing(() => page.keyboard.press('Enter')))).toEqual({ name: 'Chrome rod', loud: true });
  });
});

test('a button keeps the focus while its card is updated', async () => {
  const { page, post, afterDoing } = await tableInBrowser();
  await post({ content: 'Before', components: [row(button('a', { label: 'Other' }), button('b'))] });
  const click = await afterDoing(() => page.getByRole('button', { name: 'Press' }).press('Enter'));
  await click.update('After');
  await page.getByText('After').waitFor();
  expect(await page.locator(':focus').textContent()).toBe('Press');
});

test('a menu opens a form, and the form sends what was typed and chosen', async () => {
  const { page, post, afterDoing } = await tableInBrowser();
  await post({ components: [row(select(['a', 'b'], { placeholder: 'Pace' }))] });
  const choice = await afterDoing(() => page.getByLabel('Pace').selectOption('b'));
  await choice.showModal(modal(label(textInput('level')), label(select(['c', 'd']), { label: 'Skill' })));
  await page.getByLabel('Level').fill('12');
  await page.getByLabel('Skill').selectOption('d');
  const { fields } = await afterDoing(() => page.getByRole('button', { name: 'Submit' }).click());
  expect([choice.values, fields.getTextInputValue('level'), fields.getStringSelectValues('menu')]).toEqual([
    ['b'],
    '12',
    ['d'],
  ]);
});
