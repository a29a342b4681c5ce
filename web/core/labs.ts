import { AUTHOR_KEYS, LAB_KEYS, SHARED_KEYS } from '../generated/keys.js';
import { EXERCISE_LABS, JUDGED_LABS, type LabName } from '../generated/names.js';
import { type Changes, removing } from './link.js';

export { JUDGED_LABS, LAB_KEYS, type LabName };

export const LABS = Object.keys(LAB_KEYS) as LabName[];

export const isLab = (name: string): name is LabName => Object.hasOwn(LAB_KEYS, name);

/** Removes what an author has said about one input, for when another replaces it. */
export const NO_AUTHOR_KEYS: Changes = /* @__PURE__ */ removing([...AUTHOR_KEYS, 'chapters']);

/** A lab with no judge has no Debug screen, and nothing checks an output or a program for it. */
export const hasJudge = (name: string | undefined): boolean => JUDGED_LABS.some((lab) => lab === name);

export const hasExercise = (name: string | undefined): boolean => EXERCISE_LABS.some((lab) => lab === name);

/** Every link key, which are also the element's attributes. */
export const LINK_KEYS: string[] = [
  'v',
  'lab',
  ...SHARED_KEYS,
  ...Object.values(LAB_KEYS).flatMap((keys) => Object.values(keys).flat()),
];
