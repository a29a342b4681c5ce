// Memory is measured, not capped: a cap on addresses would stop the JVM and Node from starting.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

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
export async function residentBytes(pid: number): Promise<number> {
  return 1024 * (process.platform === 'linux' ? fromProc(String(pid)) : await fromPs(pid));
}
