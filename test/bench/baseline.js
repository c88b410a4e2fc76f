import { readFileSync } from 'node:fs';
import { Client, Events, GatewayIntentBits } from 'discord.js';

// A stock discord.js bot that does no work: the Guilds intent, the default caches, no state, and one fixed card.

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
const picture = readFileSync(new URL('../../dist/pictures/chart-b-to-c.png', import.meta.url));

const card = {
  embeds: [{ title: 'Circle C', description: 'At B, d8: 6, in 3 min', image: { url: 'attachment://chart.png' } }],
  components: [{ type: 1, components: [{ type: 2, style: 1, label: 'Roll', custom_id: 'roll' }] }],
  files: [{ name: 'chart.png', attachment: picture }],
};

client.on(Events.InteractionCreate, (interaction) =>
  interaction.isButton() ? interaction.update(card) : interaction.reply(card),
);
await client.login(process.env.DISCORD_TOKEN);
