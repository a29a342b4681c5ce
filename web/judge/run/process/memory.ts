// Memory is measured, not capped: a cap on addresses would stop the JVM and Node from starting.
import { type ChildProcess, execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const POLL_MS = 40;

function fromProc(pid: string): number {
  try {
    const own = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    return Number(own) + childrenOf(pid).reduce((sum, child) => sum + fromProc(child), 0);
  } catch {
    return 0;
  }
}

function childrenOf(pid: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  } catch {
    // Not every kernel lists them.
    return [];
  }
}

async function fromPs(group: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-g', String(group)]).catch(() => ({ stdout: '' }));
  return (stdout.match(/\d+/g) ?? []).reduce((sum, size) => sum + Number(size), 0);
}

/** What a process and its children hold, or 0 if the system does not say. */
async function residentBytes(pid: number): Promise<number> {
  return 1024 * (process.platform === 'linux' ? fromProc(String(pid)) : await fromPs(pid));
}

/** Calls `onOver` whenever the child is seen to hold more than `most` bytes. Returns a function that stops the watch. */
export function watchMemory({ pid }: ChildProcess, most: number, onOver: () => void): () => void {
  let isWatching = true;
  const poll = setInterval(async () => {
    if (pid && Number.isFinite(most) && (await residentBytes(pid)) > most && isWatching) onOver();
  }, POLL_MS);
  return () => {
    isWatching = false;
    clearInterval(poll);
  };
}
