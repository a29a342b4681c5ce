// Node's own modules, and the measure of a program's memory, for the two hosts that are Node processes.

// A host is bundled and runs as CommonJS. The bundler replaces `require` and `module`, so Node's own is reached here.
export const main = process.mainModule as NodeJS.Module;
export const load = main.require.bind(main);

const collectGarbage = globalThis.gc;

/** A judge counts a buffer only as far as it has been written, which is what the process holds outside its heap. */
function bytesHeld(): number {
  const heap = (load('node:v8') as typeof import('node:v8')).getHeapStatistics();
  const written = Math.min(heap.external_memory, process.memoryUsage.rss() - heap.total_physical_size);
  return heap.used_heap_size + Math.max(written, 0);
}

export function holdsOver(bytes: number): boolean {
  // A collection frees buffers in the background, and the next one waits for that.
  for (let round = 0; round < 2; round++) {
    if (bytesHeld() <= bytes) return false;
    collectGarbage?.();
  }
  return bytesHeld() > bytes;
}
