import { Refusal } from '../refusal.ts';

/** For every format that Curio reads. */
export const DEEPEST_NESTING = 100;

/** The text of an uploaded file, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('That file is not UTF-8 text. Save it as UTF-8 and upload it again.');
  }
}
