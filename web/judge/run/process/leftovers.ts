// Cleans up processes and folders when this process exits, even if it is interrupted.
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const pending = new Set<() => void>();

/** Newest first, so that a process ends before its folder goes. */
function clearAll(): void {
  for (const clear of [...pending].reverse()) clear();
}

/** The terminal's Ctrl-C does not reach another process group. With no handler left, the signal ends us as usual. */
function interrupt(signal: NodeJS.Signals): void {
  clearAll();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function listen(how: 'on' | 'off'): void {
  process[how]('exit', clearAll);
  for (const signal of INTERRUPTS) process[how](signal, interrupt);
}

/** Returns a function that calls `clear` once. If nothing has called it when this process ends, that does. */
export function onExit(clear: () => void): () => void {
  const once = () => {
    if (!pending.delete(once)) return;
    try {
      clear();
    } finally {
      if (pending.size === 0) listen('off');
    }
  };
  if (pending.size === 0) listen('on');
  pending.add(once);
  return once;
}
