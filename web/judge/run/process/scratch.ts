import { mkdtempSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onExit } from './leftovers.js';

/** A temporary folder, which is deleted by `remove` or when this process ends. */
export class Scratch {
  readonly folder = mkdtempSync(resolve(tmpdir(), 'lattice-lab-'));
  readonly remove = onExit(() => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 }));

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Returns the file's path. */
  write(name: string, content: string | Uint8Array): string {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  /** Reads a file that a run may have left, up to `most` bytes, and deletes it, so that the next run starts without it. */
  take(name: string, most = Infinity): string | undefined {
    const path = this.path(name);
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size > most) truncateSync(path, Math.floor(most));
    const text = new TextDecoder().decode(readFileSync(path), { stream: size > most });
    rmSync(path);
    return text;
  }
}

/** Hands a new folder to `use`, whose result owns it. If `use` fails, the folder goes. */
export async function withScratch<Owner>(use: (scratch: Scratch) => Promise<Owner>): Promise<Owner> {
  const scratch = new Scratch();
  try {
    return await use(scratch);
  } catch (error) {
    scratch.remove();
    throw error;
  }
}
