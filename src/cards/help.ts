import { button, buttons, controlId } from './controls.ts';
import { embed } from './embed.ts';
import type { Message } from './message.ts';

export const helpCard = (): Message => ({
  embed: embed({
    title: '🔍 Curio',
    tone: 'odd',
    body: 'Your party has found something strange. Press its buttons and see what happens.',
    sections: [
      {
        name: 'Roll now',
        lines: [
          'GURPS: `/enigma try artifact:Orb skill:Guns level:12`',
          'EXP: `/aid roll artifact:Box int:14`',
          'After that it is all buttons. Others press **My turn**.',
        ],
      },
      {
        name: 'Players',
        lines: [
          '`/character import` reads a GCS or GCA sheet, and `/character set` takes it by hand.',
          '`/artifact show` has who knows what. `/enigma odds` and `/aid odds` weigh the risk.',
        ],
      },
      {
        name: 'GMs',
        lines: [
          '`/artifact library` or `/artifact create` prepares an artifact with secrets.',
          '**GM view** on any card has the numbers, overrides and undo. `/gm inbox` has what waits for you.',
        ],
      },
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

export const privacyCard = (mayForgetServer: boolean): Message => ({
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
  }),
  rows: buttons(
    button('Export my data', controlId('my-data', {}), 'main'),
    button('Delete my data', controlId('forget-me', {}), 'danger'),
    mayForgetServer && button("Delete this server's data", controlId('forget-server', {}), 'danger'),
  ),
  private: true,
});
