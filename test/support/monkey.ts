import seedrandom from 'seedrandom';
import { gcsSheet } from './sheets.ts';

export const ODD_TEXTS = [
  '@everyone',
  '<@&1>',
  '**x',
  '[a](https://example.com)',
  '<svg>&',
  '```',
  '\\',
  '__proto__',
  'constructor',
  "'; DROP TABLE events; --",
  '#AAAAAAAAAAAA',
  'a:b:c',
  ' ',
  '\u200b',
  '\u0000\n\u202e',
  '\ud83d',
  '🧿'.repeat(80),
  '*'.repeat(80),
  'x'.repeat(81),
  '_'.repeat(1000),
  'long '.repeat(1000),
  '-0',
  '1e9',
  'Guns │ 12',
];

const SKILLS = ['Guns', 'Guns (Pistol)', 'Surgery', 'Cooking', 'First Aid', 'Engineer'];
const OFTEN_GIVEN = ['level', 'int', 'skills', 'character', 'artifact', 'faces'];
const SOMETIMES_GIVEN = ['character', 'luck', 'modifier'];

/** A sheet with every trick, and the events that show that a game has reached them. */
export const GIFTED = { luck: 'ridiculous', intuition: true, gadgeteer: 'yes', skills: 'Research 14, Engineer 10' };
export const TRICKS = ['luck', 'modifier', 'enigma-intuition', 'enigma-gadgeteer', 'enigma-research'];
export const tricksPlayed = (db) =>
  db
    .prepare("SELECT iif(shown ->> 'luck', 'luck', coalesce(shown ->> '$.change.kind', type)) FROM events")
    .pluck()
    .all()
    .filter((each) => TRICKS.includes(each));

/**
 * Uses the bot at random: any command with any options, any button old or new, made-up ids, forms and autocomplete.
 * It learns what there is from the registered commands and from the replies, so it needs no list of its own.
 */
export function createMonkey(table, { seed, artifacts, oddness = 0, allows = (_seat, _what) => true }) {
  const random = seedrandom(String(seed));
  const chance = (share) => random() < share;
  const pick = (options) => options[Math.floor(random() * options.length)];
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const recent = (list) => list[list.length - 1 - Math.floor(random() ** 4 * list.length)];

  const actions = table.discord.commands.flatMap(({ name, options }) =>
    options?.length
      ? options.map((sub) => ({ path: `${name} ${sub.name}`, options: sub.options ?? [] }))
      : [{ path: name, options: [] }],
  );
  const rolls = actions.filter(({ path }) => path === 'enigma try' || path === 'aid roll');
  const messages = [];
  table.discord.onChange((message) => message.components.length > 0 && messages.push(message));

  function words(name, path) {
    if (chance(oddness)) return pick(ODD_TEXTS);
    const people = ['Ana', 'Bo', 'Owner', 'Gwen'];
    const number = () => String(between(1, 16));
    const usual = {
      artifact: () => pick(artifacts),
      character: () => pick(people),
      name: () => (path.startsWith('character') ? pick(people) : pick([...artifacts, 'Axe', 'Chrome rod'])),
      skill: () => pick(SKILLS),
      skills: () => [1, 2].map(() => `${pick(SKILLS)}${path === 'character set' ? ' 13' : ''}`).join(', '),
      faces: () => Array.from({ length: between(1, 9) }, () => between(1, 6)).join(' '),
    };
    return (usual[name] ?? number)();
  }

  function valueFor({ name, type, choices, min_value: low, max_value: high }, path) {
    if (choices) return chance(oddness / 4) ? 'nonsense' : pick(choices).value;
    if (type === 5) return chance(0.7);
    if (type === 9) return chance(0.8) ? { user: pick(['1001', '1002', '1003']) } : { role: pick(table.guild.roleIds) };
    if (type === 11) {
      const sheet = gcsSheet({
        name: words('character', path),
        iq: 12,
        tl: 8,
        skills: [{ name: pick(SKILLS), level: 12 }],
      });
      const file = JSON.stringify({ name: words('artifact', path), game: pick(['gurps', 'exp']), revealed: true });
      return table.discord.attach('upload', pick([sheet, file, pick(ODD_TEXTS)]), {
        fault: chance(0.1) ? 404 : undefined,
      });
    }
    if (type === 3) return words(name, path);
    if (chance(oddness)) return pick([low, high, low - 1, high + 1]);
    return name === 'level' || name === 'int' ? between(8, 18) : between(Math.max(low, -5), Math.min(high, 30));
  }

  const valuesFor = ({ path, options }) =>
    Object.fromEntries(
      options
        .filter(
          ({ name, required }) =>
            required ||
            chance(
              SOMETIMES_GIVEN.includes(name)
                ? 0.15
                : OFTEN_GIVEN.includes(name)
                  ? 0.7
                  : path === 'character set'
                    ? 0.5
                    : 0.08,
            ),
        )
        .map((option) => [option.name, valueFor(option, path)]),
    );

  function command(seat) {
    const action = pick(chance(0.35) ? rolls : actions);
    // Uploads and exports each start a thread, which is too slow to do as often as the rest.
    if (!allows(seat, action.path) || (/port$/.test(action.path) && chance(0.85))) return undefined;
    return seat.command(action.path, valuesFor(action));
  }

  function autocomplete(seat) {
    const action = pick(actions);
    const focused = pick(action.options.filter((option) => option.autocomplete));
    const typed = words(focused?.name, action.path).slice(0, between(0, 3));
    return focused && seat.autocomplete(action.path, focused.name, { ...valuesFor(action), [focused.name]: typed });
  }

  function press(seat, forge) {
    const visible = messages.filter(
      ({ ephemeral, recipientId, channelId }) =>
        channelId === seat.place.channel.id && (!ephemeral || recipientId === seat.place.user.id),
    );
    const message = recent(visible);
    if (!message) return undefined;
    const part = pick((forge ? recent(messages) : message).components.flatMap((row) => row.components));
    const option = part.options && pick(part.options);
    if (!allows(seat, (option ?? part).label)) return undefined;
    const mangled = part.custom_id
      .split(':')
      .map((piece) => (chance(0.25) ? pick(['', '-1', '7', 'toString', 'roll', 'submit']) : piece));
    const id = forge && chance(0.5) ? mangled.join(':') : part.custom_id;
    return seat.component(message, id, option && [option.value]);
  }

  function fillIn(seat, form) {
    const inputs = form.modal.components.flatMap(({ component }) => component ?? []);
    const answers = inputs
      .filter(({ required, value }) => (required && !value) || chance(0.4))
      .map(({ custom_id: id, options, max_length: longest }) => [
        id,
        options ? pick(options).value : words(id, 'form').slice(0, longest).trim() || '1',
      ]);
    return seat.submit(form, Object.fromEntries(answers));
  }

  /** One act by this seat, and the form that it may open. Returns the exchanges. */
  async function act(seat) {
    const kind = random();
    const started = kind < 0.45 ? command(seat) : kind < 0.55 ? autocomplete(seat) : press(seat, kind > 0.92);
    if (!started) return act(seat);
    const exchanges = [await started];
    if (exchanges[0].modal && chance(0.9)) exchanges.push(await fillIn(seat, exchanges[0]));
    for (const exchange of exchanges) if (exchange.type) await exchange.settled();
    // Or what can be pressed next would depend on whether a follow-up has arrived.
    await table.drain();
    return exchanges;
  }

  return { act, pick, chance };
}
