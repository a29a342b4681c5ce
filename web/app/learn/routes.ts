// Arranges the chapters that an input has into a lesson's routes.
import type { Chapter } from '../../core/status.js';
import type { StepPosition } from '../../core/steps.js';
import type { Lesson } from '../../labs/lab.js';

export interface Route {
  name: string;
  /** An aside is no stop, so a chapter that is an aside has none. */
  chapters: Chapter[];
}

/** A chapter in `wanted` keeps its stops even if it is an aside, since the reader is in it or the author chose it. */
export function routesOf({ routes, asides = [] }: Lesson, offered: Chapter[], wanted: string[]): Route[] {
  const withoutAsides = (chapter: Chapter): Chapter => {
    const { name, stops } = chapter;
    if (asides.includes(name) && !wanted.includes(name)) return { ...chapter, stops: [] };
    return { ...chapter, stops: stops.filter((k) => !asides.includes(`${name}.${k}`)) };
  };
  return Object.entries(routes)
    .map(([name, names]) => ({
      name,
      chapters: names.flatMap((one) => offered.filter((chapter) => chapter.name === one).map(withoutAsides)),
    }))
    .filter(({ chapters }) => chapters.length > 0);
}

/** How many steps of a chapter, other than asides, lie between step `from` and where Next goes from there. */
export function stepsBetween({ asides = [] }: Lesson, chapter: Chapter, from: bigint, to: StepPosition | null): bigint {
  const stays = to?.chapter === chapter.name;
  const end = stays ? to.k : BigInt(chapter.length) + 1n;
  const passedAsides = asides.filter((aside) => {
    const [name, k] = aside.split('.');
    return name === chapter.name && k && BigInt(k) > from && BigInt(k) < end;
  });
  return end - from - 1n - BigInt(passedAsides.length);
}
