import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { TOKEN_LIFE_MS } from './protocol.ts';
import { snowflake } from './snowflake.ts';

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  url: string;
  proxy_url: string;
  ephemeral: true;
}

export interface AttachOptions {
  /** The size that the bot is told, if that is not the real one. */
  size?: number;
  fault?: 404 | 'stall';
}

/** Files that users upload, behind signed addresses that expire. */
export class Attachments {
  readonly #origin: string;
  readonly #files = new Map<string, { bytes: Buffer; fault: AttachOptions['fault'] }>();

  constructor(origin: string) {
    this.#origin = origin;
  }

  add(filename: string, content: Uint8Array | string, { size, fault }: AttachOptions): Attachment {
    const id = snowflake();
    const bytes = Buffer.from(content);
    const expiry = Math.floor((Date.now() + TOKEN_LIFE_MS) / 1000).toString(16);
    const path = `/ephemeral-attachments/${id}/${encodeURIComponent(filename)}?ex=${expiry}&hm=${randomUUID()}`;
    const { href: url } = new URL(path, this.#origin);
    this.#files.set(url, { bytes, fault });
    setTimeout(() => this.#files.delete(url), TOKEN_LIFE_MS).unref();
    return { id, filename, size: size ?? bytes.length, url, proxy_url: url, ephemeral: true };
  }

  serve(url: URL, response: ServerResponse): void {
    const file = this.#files.get(url.href);
    if (!file || file.fault === 404) response.writeHead(404).end();
    else if (file.fault === 'stall') response.writeHead(200).write(file.bytes.subarray(0, 1));
    else response.end(file.bytes);
  }
}
