// Moving through a walkthrough. Step numbers can pass 2^64, so they are bigints.
import type { Chapter } from './status.js';

export interface StepPosition {
  chapter: string;
  k: bigint;
}

/** The steps of a chapter in order: all of them, which must be few, or only those that Next visits. */
export function stopsOf({ length, stops }: Chapter, all = false): bigint[] {
  if (all) return Array.from({ length: Number(length) }, (_, i) => BigInt(i + 1));
  return [...new Set(stops)].map(BigInt).sort((a, b) => (a < b ? -1 : 1));
}

/**
 * The next (+1) or previous (-1) stop, or with `every` the next or previous step. It is null past either end. A chapter
 * with no stops is passed over.
 */
export function neighbour(
  chapters: Chapter[],
  from: StepPosition,
  direction: 1 | -1,
  every: boolean,
): StepPosition | null {
  const candidates = (chapter: Chapter) => {
    const inOrder = every ? [1n, from.k - 1n, from.k + 1n, BigInt(chapter.length)] : stopsOf(chapter);
    return direction > 0 ? inOrder : inOrder.reverse();
  };
  const index = chapters.findIndex(({ name }) => name === from.chapter);
  const here = chapters[index];
  const others = direction > 0 ? chapters.slice(index + 1) : chapters.slice(0, Math.max(index, 0)).reverse();
  const beyond = others.find(({ stops }) => stops.length > 0);
  const ahead = (k: bigint) => (k - from.k) * BigInt(direction) > 0n && k >= 1n && k <= BigInt(here?.length ?? 0);
  const k = here && candidates(here).find(ahead);
  if (k) return { chapter: from.chapter, k };
  return beyond ? { chapter: beyond.name, k: candidates(beyond)[0] ?? 1n } : null;
}
