import type { Hosting } from '../model/hosting.ts';
import { button, buttons, controlId } from './controls.ts';
import { embed } from './embed.ts';
import { type Message, notice } from './message.ts';
import { joinLines } from './text.ts';

/** The host's own words, so their links are left live. */
const hostLines = ({ contact, privacyUrl }: Hosting) => [
  contact && `Contact the host: ${contact}`,
  privacyUrl && `Privacy policy: <${privacyUrl}>`,
];

/** For what only the host can put right. */
export function troubleNotice(text: string, hosting: Hosting): Message {
  const message = notice(text);
  return { ...message, content: joinLines(message.content, ...hostLines(hosting)) };
}

export const helpCard = (hosting: Hosting): Message => ({
  // Nothing tells a bot that a reader has embeds off.
  content: '-# No card below? Curio answers in embeds, so turn them on in Discord’s Settings, under Chat.',
  embed: embed({
    title: '🔍 Curio',
    tone: 'odd',
    body: 'Your party has found something strange. Press its buttons and see what happens.',
    sections: [
      {
        name: 'Play now',
        lines: [
          '`/artifact discover` finds a mystery that nobody knows the answer to. Test it with experiments, then **Guess**.',
          'Or name your own. GURPS: `/enigma try artifact:Orb skill:Guns level:12`',
          'EXP: `/aid roll artifact:Box int:14`',
        ],
      },
      {
        name: 'Players',
        lines: [
          '`/character import` reads a sheet, and `/character set` takes it by hand.',
          '**Take it** keeps a find. `/artifact use` and `/artifact give` then work in any channel.',
          '`/artifact show` has who knows what. `/artifact history` and `/artifact recap` tell the story.',
        ],
      },
      {
        name: 'GMs',
        lines: [
          '`/artifact invent`, `library` or `create` prepares one with secrets; `import` and `export` use files.',
          '**GM view** has the numbers, overrides and undo. `/gm tell` gives hints. `/gm inbox` has what waits.',
        ],
      },
      { name: 'This bot', lines: hostLines(hosting) },
      {
        name: 'Small print',
        lines: [
          '-# GURPS is a trademark of Steve Jackson Games. This game aid is unofficial, not endorsed by them, free and not for resale; read their [Online Policy](https://www.sjgames.com/general/online_policy.html) before hosting it publicly.',
          '-# The EXP tables are adapted from EXP: The Game of Technological Chaos by Hugh MacLeod, and shared alike under [CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/). `/privacy` says what is stored.',
        ],
      },
    ],
  }),
  private: true,
});

export const privacyCard = (mayForgetServer: boolean, hosting: Hosting): Message => ({
  embed: embed({
    title: '🔐 What Curio stores',
    tone: 'neutral',
    body: [
      '- Your Discord id, your characters and their rolls.',
      '- Artifacts, with what GMs write for them, and who is GM in which channel.',
      '- A command that waits for a form or a confirmation, for up to 60 days.',
      '',
      'It reads no messages and keeps no uploaded files. The data is used only to run your games, stays with whoever hosts this bot, and is kept until you delete it.',
    ].join('\n'),
    sections: [{ name: 'This bot', lines: hostLines(hosting) }],
  }),
  rows: buttons(
    button('Export my data', controlId('my-data', {}), 'main'),
    button('Delete my data', controlId('forget-me', {}), 'danger'),
    mayForgetServer && button("Delete this server's data", controlId('forget-server', {}), 'danger'),
  ),
  private: true,
});
