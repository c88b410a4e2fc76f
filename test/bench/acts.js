import { snowflake } from '../../dist/src/practice/loopback/snowflake.js';
import { repeat } from './harness.js';

/**
 * Every command, button, menu, form, autocomplete and upload. `time` measures one act under a name; whatever is not
 * passed through it only sets the stage. Each scene leaves the table ready to play it again. To add an act, add a line
 * with `command`, `click`, `override`, `submit` or `upload` to a scene. The run lists each command that no scene has timed.
 */
export function scenes({ discord, gm, player, friend, elsewhere, input, time }) {
  const { rod, box, spare, toy, hero } = input;
  const command = (seat, path, values) => time(`/${path}`, () => seat.command(path, values));
  const click = (seat, card, label, name = label) =>
    time(`Button: ${name}`, () => seat.click(card.message ?? card, label));
  /** The entry of GM view's Override menu whose label starts so. */
  function override({ message }, label) {
    const options = message.components.flatMap((row) => row.components.flatMap((part) => part.options ?? []));
    const { value } = options.find((each) => each.label.startsWith(label));
    return time(`Menu: Override, ${label}`, () => gm.choose(message, value));
  }
  const submit = (seat, form, name, values) => time(`Form: ${name}`, () => seat.submit(form, values));
  const upload = (seat, path, name, content) => {
    const file = discord.attach('upload', content);
    return time(`/${path} (${name})`, () => seat.command(path, { file }));
  };
  const dice = (faces) => gm.command('gm dice', { faces });
  const inNewChannel = (seat) => discord.seat({ ...seat.place, channel: { id: snowflake() } });
  const someone = { user: friend.place.user.id };

  async function gurps() {
    await command(gm, 'gm reset', { artifact: rod });
    const waiting = await player.command('enigma try', { artifact: rod, skill: 'Guns' });
    await click(player, waiting, 'Withdraw');
    // Middling rolls, so that the device is not solved before the scene is over.
    await dice('5 5 4 3 3 3  '.repeat(3));
    let card = await click(gm, await player.command('enigma try', { artifact: rod, skill: 'Guns' }), 'Fits');
    card = await click(player, card, 'Try again');
    card = await submit(player, await click(player, card, 'Change approach'), 'approach', { distance: 'psi' });
    await command(gm, 'gm force', { artifact: rod, character: hero, row: 20 });
    card = await command(player, 'enigma try', { artifact: rod, skill: 'Guns' });
    await submit(gm, await click(gm, card, 'Narrate'), 'narration', { words: input.newText() });
    await click(friend, await friend.click(card.message, 'Change approach'), 'My turn', 'My turn (GURPS)');
    await command(gm, 'gm rule', { artifact: rod, skill: input.skills[1], fits: true });
    await command(player, 'enigma intuition', { artifact: rod, skills: input.skills.slice(0, 2).join(', ') });
    await command(player, 'enigma research', { artifact: rod });
    await command(player, 'enigma gadgeteer', { artifact: rod, skill: 'Guns' });
    await command(gm, 'enigma odds', { artifact: rod, character: hero });
    await command(player, 'enigma anachronism', { 'device-tl': 12, 'campaign-tl': 3, cost: 100 });
    await command(player, 'artifact show', { artifact: rod });
    await command(gm, 'artifact watch', { artifact: rod, character: 'Onlooker' });
    await click(friend, await friend.command('artifact show', { artifact: rod }), 'Watch');
    await friend.command('artifact watch', { artifact: rod, near: false });
    await command(gm, 'gm tell', { artifact: rod, text: input.newText() });
    const whisper = { artifact: rod, text: input.newText(), character: hero, private: true };
    await click(player, await (await gm.command('gm tell', whisper)).followUp(), 'Read');

    const view = await click(gm, card, 'GM view');
    await submit(gm, await click(gm, view, 'Narrate', 'Narrate (GM view)'), 'a mishap', { words: input.newText() });
    await submit(gm, await override(view, 'Force a row'), 'force', { row: '11' });
    await submit(gm, await override(view, 'Enter dice'), 'dice', { faces: input.faces });
    const redrawn = await submit(gm, await override(view, 'Set'), 'set', { attempts: '1' });
    await click(gm, await click(gm, redrawn, 'Undo'), 'Redo');
    await override(await override(view, 'Lock'), 'Unlock');
    // Row 20 has solved it, and Identify is offered only for someone who does not know the truth.
    const afresh = await override(view, 'Reset');
    await click(gm, await override(afresh, 'Identify'), 'Post the truth', 'an answer to a question');
    await click(gm, view, 'Edit');
    await time('Menu: whose numbers', () => gm.choose(view.message, 'The whole table'));
    await command(gm, 'gm dice', { faces: input.faces });
    await dice(undefined);
  }

  async function tricks() {
    await gm.command('gm reset', { artifact: rod });
    await gm.command('gm reset', { artifact: spare });
    await gm.command('gm rule', { artifact: rod, skill: 'Guns', fits: true });
    await player.command('character set', { luck: 'yes' });
    const ask = (path, values) =>
      time(`/${path} (modifier)`, () => player.command(path, { ...values, modifier: 1, doing: 'Takes an hour' }));
    const lucky = { artifact: rod, skill: 'Guns', luck: true };
    await click(player, await ask('enigma try', lucky), 'Withdraw', 'Withdraw (modifier)');
    await dice('5 5 4  2 2 2  2 2 2  2 2 2');
    const card = await click(gm, await ask('enigma try', lucky), 'Allow +1', 'Allow (GURPS, with Luck)');
    await time('/enigma odds (Luck)', () => gm.command('enigma odds', { ...lucky, character: hero }));
    await submit(player, await player.click(card.message, 'Change approach'), 'a trick', { trick: 'research' });
    await click(gm, await ask('aid roll', { artifact: spare }), 'Roll without it', 'Roll without it (EXP)');
    await dice(undefined);
    const form = await player.command('enigma try', { artifact: rod, skill: 'Zen Archery' });
    await submit(player, form, 'Import my sheet', { sheet: discord.attach('upload', input.gcs) });
    await gm.command('gm reset', { artifact: rod });
  }

  async function exp() {
    await gm.command('gm reset', { artifact: spare });
    await dice('1 1  1 1  20  3 1');
    let card = await click(player, await command(player, 'aid roll', { artifact: spare, int: 10 }), 'Roll');
    card = await click(player, card, 'Switch it off');
    await time('Menu: pace', () => player.choose(card.message, 'careful'));
    await submit(
      friend,
      await click(friend, await friend.click(card.message, 'Roll'), 'My turn', 'My turn (EXP)'),
      'INT',
      { int: '10' },
    );
    card = await (await gm.command('gm set', { artifact: spare, character: hero, circle: 'D' })).followUp();
    await click(player, await click(friend, card, 'Take over'), 'Confirm');
    card = await (
      await command(gm, 'gm set', { artifact: spare, character: hero, circle: 'D', activations: 0 })
    ).followUp();
    await dice(input.rolls > 100 ? '5 1 '.repeat(100) : '8 1');
    await click(player, card, 'Keep rolling');
    await command(gm, 'gm undo', { artifact: spare });
    await command(gm, 'gm redo', { artifact: spare });
    await gm.command('gm undo', { artifact: spare });
    await command(gm, 'aid odds', { artifact: spare, character: hero });
    await dice('20 30 30');
    await click(
      friend,
      await friend.command('artifact show', { artifact: spare }),
      'Switch it off',
      'Switch it off (artifact’s card)',
    );
    await gm.command('gm reset', { artifact: spare });
    await gm.command('gm reset', { artifact: toy });
    await command(player, 'aid theatrical', { artifact: toy });
    await click(friend, await friend.command('artifact show', { artifact: toy }), 'My turn', 'My turn (theatrical)');
    await command(player, 'aid weapon', { name: 'sword' });
    await command(gm, 'gm time', { hours: 30 });
    await command(gm, 'gm identify', { artifact: spare });
    await command(gm, 'gm lock', { artifact: spare });
    await gm.command('gm lock', { artifact: spare, locked: false });
    await friend.click((await friend.command('character delete')).message, 'Delete');
  }

  /** Each is taken in its own channel, and carried to another. */
  async function finds() {
    const away = inNewChannel(player);
    await friend.command('character set', { name: 'Heir' });
    for (const [artifact, game] of [
      [rod, 'GURPS'],
      [box, 'EXP'],
    ]) {
      await gm.command('gm identify', { artifact });
      await click(player, await player.command('artifact show', { artifact }), 'Take it');
      await time('/gm set (charges)', () => gm.command('gm set', { artifact, charges: 9 }));
      const skill = game === 'GURPS' ? 'Guns' : undefined;
      const used = await time(`/artifact use (${game})`, () => away.command('artifact use', { artifact, skill }));
      const again = await click(away, used, 'Use it again');
      await click(discord.seat({ ...away.place, user: gm.place.user }), again, 'Undo (GM)');
      for (const [path, option] of [
        ['artifact use', 'artifact'],
        ['artifact use', 'function'],
        ['artifact give', 'to'],
      ]) {
        await time(`Autocomplete: /${path} ${option}`, () =>
          player.autocomplete(path, option, { artifact, [option]: '' }),
        );
      }
      await time('/character show (with a find)', () => away.command('character show'));
      await click(away, await command(away, 'artifact give', { artifact, to: 'Heir' }), 'Take it back');
      await time('/gm set (holder)', () => gm.command('gm set', { artifact, holder: 'Heir' }));
      await time('/artifact give (put down)', () => gm.command('artifact give', { artifact }));
      await gm.command('gm reset', { artifact });
    }
  }

  async function preparing() {
    const name = input.newName();
    const panel = await command(gm, 'artifact create', { name, game: 'gurps' });
    const story = Object.fromEntries(
      ['description', 'truth', 'primary', 'effect'].map((field) => [field, input.newText()]),
    );
    const edited = await submit(gm, await click(gm, panel, 'Story', 'a form of the panel'), 'fields', story);
    await click(gm, edited, 'Put back');
    await click(gm, panel, 'Reveal');
    await click(gm, await command(gm, 'artifact edit', { artifact: name }), 'Hide');
    await command(gm, 'artifact reveal', { artifact: name });
    await elsewhere.command('artifact bring', { artifact: name });
    await command(gm, 'artifact bring', { artifact: name });
    await gm.click((await command(gm, 'artifact delete', { artifact: name })).message, 'Delete');
    await gm.click((await click(gm, await command(gm, 'artifact library'), 'Delete')).message, 'Delete');
    await gm.click(
      (await click(gm, await command(gm, 'artifact invent', { game: 'gurps' }), 'Delete')).message,
      'Delete',
    );
    const finder = inNewChannel(player);
    const mystery = await command(finder, 'artifact discover', { game: 'exp' });
    const artifact = mystery.message.embeds[0].title;
    const suggested = async (path, option) =>
      (await finder.autocomplete(path, option, { artifact, [option]: '' })).choices[0].value;
    await command(finder, 'artifact experiment', { artifact, what: await suggested('artifact experiment', 'what') });
    await command(finder, 'artifact guess', { artifact, answer: await suggested('artifact guess', 'answer') });
    const closing = await click(finder, await click(finder, mystery, 'Give up'), 'Give up', 'confirm giving up');
    await click(finder, closing, 'Take it', 'Take it (closing card)');
    await command(gm, 'artifact close', { artifact: rod });
    await command(gm, 'gm add', { who: someone });
    await command(gm, 'gm remove', { who: someone });
    await command(gm, 'gm settings', { 'quick-play': true });
    await command(elsewhere, 'gm claim');
  }

  async function everyday() {
    await command(player, 'character set', {
      name: hero,
      skills: input.skills.map((skill) => `${skill} 14`).join(', '),
    });
    await command(player, 'character use', { name: hero });
    await command(player, 'character rename', { to: input.newName() });
    await player.command('character rename', { to: hero });
    await command(player, 'character list');
    await command(player, 'character delete', { name: hero });
    for (const page of [await command(player, 'character show'), await command(player, 'artifact list')]) {
      if (page.message.components.length > 0) await click(player, page, 'Next');
    }
    await command(player, 'help');
    await click(player, await command(player, 'privacy'), 'Delete my data');
    for (const [path, option] of [
      ['enigma try', 'artifact'],
      ['enigma try', 'skill'],
      ['enigma try', 'character'],
      ['enigma intuition', 'skills'],
      ['aid weapon', 'name'],
      ['artifact library', 'name'],
    ]) {
      await time(`Autocomplete: /${path} ${option}`, () => player.autocomplete(path, option, { [option]: 'a' }));
    }
    await time('Autocomplete: /artifact bring artifact', () =>
      elsewhere.autocomplete('artifact bring', 'artifact', { artifact: 'a' }),
    );
  }

  /** Another GM's channels, where every artifact has hurt someone, is paused, and waits for a ruling. */
  async function campaign() {
    const [user, ...guests] = ['Host', 'Visitor', 'Waiter'].map((name) => ({ id: snowflake(), name }));
    const artifacts = Array.from({ length: input.campaign.artifacts }, () => ({
      name: input.newName(),
      game: 'gurps',
      revealed: true,
    }));
    const file = discord.attach('upload', JSON.stringify({ artifacts }));
    let host;
    let cards;
    await repeat(input.campaign.channels, async () => {
      host = inNewChannel({ place: { ...gm.place, user } });
      await (await host.command('artifact import', { file })).settled();
      await host.command('gm settings', { 'pause-on-harm': true });
      const [visitor, waiter] = guests.map((guest) => discord.seat({ ...host.place, user: guest }));
      cards = await repeat(artifacts.length, async (index) => {
        const artifact = artifacts[index].name;
        await waiter.command('enigma try', { artifact, skill: 'Cooking', level: 10 });
        await host.command('gm rule', { artifact, skill: 'Guns', fits: true });
        await host.command('gm dice', { faces: '3 3 4  1 2 2  3' });
        return visitor.command('enigma try', { artifact, skill: 'Guns', level: 10 });
      });
    });
    for (const card of cards.slice(0, 20)) {
      await click(host, await command(host, 'artifact recap'), 'Earlier', 'a page of the recap');
      await click(host, await command(host, 'gm inbox'), 'Next', 'a page of the inbox');
      await click(host, card, 'Carry on');
    }
  }

  async function files() {
    await upload(gm, 'artifact import', 'JSON', input.artifactFile);
    const { message } = await command(gm, 'artifact export');
    await upload(gm, 'artifact import', 'YAML', message.files[0].bytes);
    const rewritten = JSON.parse(input.artifactFile).artifacts.map((each) => ({ ...each, truth: 'Rewritten.' }));
    await upload(gm, 'artifact import', 'every one rewritten', JSON.stringify({ artifacts: rewritten }));
    await (await gm.command('artifact import', { file: discord.attach('upload', input.artifactFile) })).settled();
    await upload(player, 'character import', 'GCS', input.gcs);
    await upload(player, 'character import', 'GCA', input.gca);
    for (const format of ['markdown', 'json']) {
      await time(`/artifact history (${format})`, () => gm.command('artifact history', { artifact: box, format }));
    }
    await click(player, await player.command('privacy'), 'Export my data', 'Export my data (player)');
    await click(gm, await gm.command('privacy'), 'Export my data', 'Export my data (GM)');
  }

  async function erasing() {
    const owner = discord.seat({ ...friend.place, managesServer: true });
    await click(gm, await gm.command('artifact delete', { artifact: box }), 'Delete', 'confirm deleting an artifact');
    await click(
      gm,
      await gm.click((await gm.command('privacy')).message, 'Delete my data'),
      'Delete',
      'confirm deleting my data',
    );
    // What others have played stays behind, under the same names.
    const afresh = inNewChannel(gm);
    const preview = await afresh.command('artifact import', { file: discord.attach('upload', input.artifactFile) });
    await (await afresh.click((await preview.settled()).message, 'Import')).settled();
    const question = await owner.click((await owner.command('privacy')).message, 'Delete this server');
    await click(owner, question, 'Delete', 'confirm deleting a server’s data');
  }

  return [
    [20, gurps],
    [20, tricks],
    [20, exp],
    [20, finds],
    [20, preparing],
    [20, everyday],
    [1, campaign],
    [3, files],
    [1, erasing],
  ];
}
