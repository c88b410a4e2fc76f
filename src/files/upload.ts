import { isRecord, type Kind } from '../model/kinds.ts';
import { LIMITS } from '../model/limits.ts';
import { Refusal } from '../refusal.ts';

const PATIENCE = 10_000;

export interface Upload {
  filename: string;
  url: string;
  size: number;
}

export const upload: Kind<Upload> = {
  expected: 'a file',
  schema: { type: 'object' },
  read: (raw) =>
    isRecord(raw) ? { filename: String(raw.filename), url: String(raw.url), size: Number(raw.size) } : undefined,
};

function checkSize(bytes: number): void {
  if (bytes > LIMITS.uploadBytes)
    throw new Refusal('That file is over 8 MiB, which is the most that Curio reads. Send a smaller one.');
}

export async function download({ url, size }: Upload): Promise<Uint8Array> {
  checkSize(size);
  const failed = (cause: string) =>
    new Refusal(`The file could not be downloaded from Discord: ${cause}. Upload it again.`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE) });
    if (!response.ok) throw failed(`it answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body ?? []) {
      received += chunk.length;
      checkSize(received);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw failed((error as Error).name === 'TimeoutError' ? 'it stalled' : 'the connection failed');
  }
}
