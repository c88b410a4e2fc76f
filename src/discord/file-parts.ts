import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { filePart, type LongFile } from '../cards/files.ts';
import { type Message, notice } from '../cards/message.ts';

const BROKEN_OFF = 'Curio could not finish that file. Ask for it again.';

interface Batch {
  data: Buffer;
  isLast: boolean;
}

/** Gathers pieces into batches of at most that size. A piece is cut only if it would not fit by itself. */
async function* batches(pieces: AsyncIterable<Buffer>, mostBytes: number): AsyncGenerator<Batch> {
  const held: Buffer[] = [];
  let size = 0;
  for await (const piece of pieces) {
    for (let start = 0; start < piece.length; start += mostBytes) {
      const cut = piece.subarray(start, start + mostBytes);
      if (size + cut.length > mostBytes) {
        yield { data: Buffer.concat(held.splice(0)), isLast: false };
        size = 0;
      }
      held.push(cut);
      size += cut.length;
    }
  }
  yield { data: Buffer.concat(held), isLast: true };
}

async function* piecesOf({ data, rest }: LongFile): AsyncGenerator<Buffer> {
  yield data;
  for await (const piece of rest ?? []) yield Buffer.from(piece);
}

/** Each batch is a gzip file of its own, and so is any run of them. */
async function* compressed(first: Batch, others: AsyncIterable<Batch>): AsyncGenerator<Buffer> {
  yield promisify(gzip)(first.data);
  for await (const { data } of others) yield promisify(gzip)(data);
}

/**
 * The messages that carry a file: as it is if it fits, or else compressed, in as many parts as that takes. It is read
 * only as fast as it is sent, so that no more than about one part is ever in memory.
 */
export async function* inParts(message: Message, file: LongFile, mostBytes: number): AsyncGenerator<Message> {
  try {
    const plain = batches(piecesOf(file), mostBytes);
    const first: Batch = (await plain.next()).value;
    if (first.isLast) return yield { ...message, file: { ...file, data: first.data } };
    let number = 0;
    for await (const { data, isLast } of batches(compressed(first, plain), mostBytes))
      yield filePart(message, file.name, { data, number: ++number, isLast });
  } catch (error) {
    yield notice(BROKEN_OFF);
    throw error;
  }
}
