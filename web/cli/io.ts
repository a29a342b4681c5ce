// Files and standard streams. Standard output holds only the result.
import { createReadStream, fstatSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { decodeFile } from '../core/decode.js';
import { refusal } from '../core/errors.js';
import { visible } from '../core/words.js';
import { MAX_INPUT } from '../generated/exports.js';
import { systemReason } from '../judge/run/process/system-reason.js';
import { Refusal } from './args.js';
import { cliWords } from './words.js';

/** Reads a file, or standard input for `-`. Returns its size, and stops as soon as that passes `most` bytes. */
export async function readChunks(
  path: string,
  most: number,
  take: (chunk: Buffer, at: number) => void,
): Promise<number> {
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > most) break;
      take(chunk, size - chunk.length);
    }
  } catch (error) {
    throw new Refusal(cliWords.refusals.cannotRead(path, systemReason(error)));
  }
  return size;
}

export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  if ((await readChunks(path, MAX_INPUT, (chunk) => chunks.push(chunk))) > MAX_INPUT) throw refusal('input-too-long');
  return decodeFile(Buffer.concat(chunks));
}

export const save = (path: string, content: string | Uint8Array): Promise<void> =>
  writeFile(path, content).catch((error) => {
    throw new Refusal(cliWords.refusals.cannotWrite(path, systemReason(error)));
  });

function writeStream(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once('error', reject);
    process.stdout.write(text, (error) => {
      if (error) return reject(error);
      process.stdout.off('error', reject);
      resolve();
    });
  });
}

export async function print(text: string | Iterable<string>): Promise<void> {
  try {
    // To a file, process.stdout writes once and ignores a short count, as from a disk that fills up part way.
    const toFile = fstatSync(process.stdout.fd).isFile();
    for (const piece of typeof text === 'string' ? [text] : text) {
      if (toFile) writeFileSync(process.stdout.fd, piece);
      else await writeStream(piece);
    }
  } catch (error) {
    // A reader that has gone, as `head` does, is no failure.
    const gone = ['EPIPE', 'ECONNRESET', 'ERR_STREAM_DESTROYED'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (!gone) throw new Refusal(cliWords.refusals.cannotPrint(systemReason(error)));
  }
}

/** JSON.stringify leaves DEL and the C1 controls as they are, and a terminal may act on them. */
export function printJson(value: unknown): Promise<void> {
  const escaped = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  return print(`${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escaped)}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`lattice-lab: ${visible(message)}\n`);
}
