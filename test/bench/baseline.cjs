// CommonJS, as Curio's program is: an `import` would take half as long again to load discord.js.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Client, Events, GatewayIntentBits, Options } = require('discord.js');

// A discord.js bot that does no work: no state, and one fixed card.

const api = process.env.DISCORD_API_URL;
const SETTINGS = {
  stock: { intents: [GatewayIntentBits.Guilds], rest: { api } },
  // Curio's own settings but for how long a connection is kept, and none of the caches that Curio leaves empty.
  lean: {
    intents: [],
    shards: 'auto',
    makeCache: Options.cacheWithLimits({ GuildMemberManager: 0, MessageManager: 0, UserManager: 0 }),
    rest: { api, globalRequestsPerSecond: Infinity, handlerSweepInterval: 60_000 },
  },
};
const client = new Client(SETTINGS[process.env.BASELINE]);
// No setting limits the cache of servers, so it is kept empty in Curio's way.
if (process.env.BASELINE === 'lean') client.once(Events.Raw, (ready) => ready.d.guilds.splice(0));
const picture = readFileSync(join(__dirname, '../../dist/pictures/chart-b-to-c.png'));

// As large as one of Curio's, so that the loopback Discord has the same work to do for both.
const id = (name) => `${name}:AAAAAAAAAAAA:BBBBBBBBBBBB:12`;
const buttons = ['Roll', 'Keep rolling', 'Take over', 'My turn', 'GM view'];
const paces = ['Very careful', 'Careful', 'Normal', 'Rushed', 'Very rushed'];
const options = paces.map((pace) => ({ label: pace, value: pace, description: '+3 at E and F, time ×3' }));
const card = {
  embeds: [
    {
      author: { name: 'Player · Box' },
      title: '🔎 Circle C: getting warmer',
      description: '🎲 At B, d8: **6**, in 3 min\n👣 A (rolled 5) → B (6) → **C**',
      image: { url: 'attachment://chart.png' },
      footer: { text: 'At circle C · 8 min spent' },
    },
  ],
  components: [
    { type: 1, components: buttons.map((label) => ({ type: 2, style: 2, label, custom_id: id(label) })) },
    { type: 1, components: [{ type: 3, custom_id: id('pace'), options }] },
  ],
  files: [{ name: 'chart.png', attachment: picture }],
};

const input = { type: 4, custom_id: 'int', style: 1 };
const form = { custom_id: id('form'), title: 'Who rolls?', components: [{ type: 18, label: 'INT', component: input }] };

client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isAutocomplete()) return interaction.respond([{ name: 'Box', value: 'Box' }]);
  if (interaction.isButton()) return interaction.update(card);
  return interaction.isCommand() && !interaction.options.get('int')
    ? interaction.showModal(form)
    : interaction.reply(card);
});
client.login(process.env.DISCORD_TOKEN);
