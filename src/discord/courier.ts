import { digest } from '../cards/digest.ts';
import { troubleNotice } from '../cards/help.ts';
import { type Message, notice } from '../cards/message.ts';
import type { Hosting } from '../model/hosting.ts';
import { type Receipt, receiptFor } from '../store/deliveries.ts';
import { withoutTyped } from './drafts.ts';
import { type Responder, wasRefused } from './responder.ts';

const REFUSED =
  'Discord refused Curio’s answer, though any change was saved. If it happens again, tell whoever hosts it.';
const UNTOLD =
  'Discord would not take every message about that. If the others missed one, tell them: they can read any roll or whisper in /artifact history.';
const FILTERED =
  'Discord would not post this, so only you can see it. The server’s AutoMod may object to a word in it: try `/character rename`, or ask the GM to reword the artifact.';
const MADE_PRIVATE =
  'Discord showed that only to you, so nobody else saw it or was pinged. It does so when Curio is added to your account but not to this server, and you may not post with it here. Ask an admin to add Curio to the server, or to allow Use External Apps.';

/** Follow-ups that are kept back where there are few: one for a digest, and one for a word to the user. */
const SPARE = 2;

interface Watcher {
  hosting: Hosting;
  onTaken(receipt: Receipt): void;
  onFailure(error: unknown): void;
}

/** Gets each message to its readers, whole or in short, or else tells the user. Rejects if Discord takes nothing at all. */
export async function carry([first, ...others]: Message[], responder: Responder, watcher: Watcher): Promise<void> {
  let warning: string | undefined;

  async function send(message: Message): Promise<void> {
    const isPublic = await responder.send(message);
    if (isPublic && message.shows) watcher.onTaken(receiptFor(message.shows));
    if (!isPublic && !message.private) warning = MADE_PRIVATE;
  }

  const wasSent = (message: Message): Promise<boolean> =>
    send(message).then(
      () => true,
      (error: unknown) => {
        watcher.onFailure(error);
        return false;
      },
    );

  if (!first) return;
  const unsent: Message[] = [];
  try {
    await send(first);
  } catch (error) {
    if (!wasRefused(error)) throw error;
    watcher.onFailure(error);
    // Discord may take no files here, and the answer's buttons are then the only way back to what was typed.
    await send(withoutTyped(first) ?? troubleNotice(REFUSED, watcher.hosting));
    if (!first.private) unsent.push(first);
  }
  first.receipts?.forEach(watcher.onTaken);

  const allFit = unsent.length + others.length < responder.followUpsLeft();
  for (const message of others) {
    const hasRoom = allFit || responder.followUpsLeft() > SPARE;
    if (!(hasRoom && (await wasSent(message)))) unsent.push(withoutTyped(message) ?? message);
  }
  for (const audience of [unsent.filter((each) => !each.private), unsent.filter((each) => each.private)]) {
    if (audience.length > 0 && !(await wasSent(digest(audience)))) warning ??= UNTOLD;
  }
  // Or the card would be owed for ever, and its character could never roll again.
  if (warning === UNTOLD && unsent[0] === first && first.shows) {
    const privately = { ...first, content: FILTERED, mentions: [], private: true };
    if (await wasSent(privately)) return watcher.onTaken(receiptFor(first.shows));
  }
  if (warning) await wasSent(notice(warning));
}
