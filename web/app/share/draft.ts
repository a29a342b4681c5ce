// What the author has chosen in Share that is no part of their own figure, and the link that comes of it.

import type { Engine } from '../../core/engine.js';
import { hasExercise, LAB_KEYS, type LabName } from '../../core/labs.js';
import { type Changes, removing, withKeys } from '../../core/link.js';
import { Session } from '../../core/session.js';
import type { Fault, Status } from '../../core/status.js';
import { problems } from '../../labs/problems.js';
import type { Figure } from '../../shell/figure.js';
import type { Controls, Part } from '../../shell/settings.js';
import type { Shell } from '../../shell/shell.js';
import { savedChoices, subjectOf } from './subject.js';

/** docs/saved-work.md defines the saved form. Where a field is absent, the figure's own setting applies. */
export interface Draft {
  controls: Controls | 'parts';
  parts: Part[];
  lang?: string;
  theme?: string;
  /** The input and options that the fields of `PER_FIGURE` belong to. */
  about: string;
  /** The layers that have been switched. */
  layers: Record<string, boolean>;
  chapters?: string[] | undefined;
  exercise?: boolean | undefined;
  /** Each student gets an input of their own. */
  seeded: boolean;
  /** This number and the next are kept as they were typed. */
  students: string;
  firstSeed: string;
  caption: string;
  /** The poster's address, if there is to be one. */
  poster?: string | undefined;
  /** The element's id, for links in the prose. */
  id?: string | undefined;
}

/** The choices that belong to one figure, and start afresh for the next. */
export const PER_FIGURE = {
  layers: {},
  chapters: undefined,
  exercise: undefined,
  seeded: false,
  caption: '',
  poster: undefined,
  id: undefined,
};

const BLANK: Draft = {
  controls: 'compact',
  parts: ['picture', 'steps'],
  about: '',
  students: '30',
  firstSeed: '1',
  ...PER_FIGURE,
};

export const MOST_STUDENTS = 1000;

export function readDraft({ store, figure }: Pick<Shell, 'store' | 'figure'>, lab: LabName): Draft {
  const saved: Draft = { ...BLANK, ...savedChoices(store, lab) };
  return saved.about === subjectOf(figure, lab) ? saved : { ...saved, ...PER_FIGURE };
}

export const hasOwnChoices = (draft: Draft): boolean =>
  JSON.stringify({ ...draft, ...PER_FIGURE }) !== JSON.stringify(draft);

/** Saves the draft as belonging to the present input. */
export const saveDraft = ({ store, figure }: Pick<Shell, 'store' | 'figure'>, lab: LabName, draft: Draft): void =>
  store.set(`${lab}.sharing`, JSON.stringify({ ...draft, about: subjectOf(figure, lab) }));

/** Share shows no answer that the figure itself withholds. */
export const isExercise = (draft: Draft, { lab, keys, task }: Status): boolean =>
  hasExercise(lab) && (task?.locked || (draft.exercise ?? 'task' in keys));

export const layersOn = (draft: Draft, { layers = [], shown = [] }: Status): string[] =>
  layers.filter((layer) => draft.layers[layer] ?? shown.includes(layer));

export const layoutOf = ({ controls, parts }: Draft): Changes =>
  controls === 'parts' ? { parts: parts.join() } : controls === 'compact' ? {} : { controls };

/** The keys that have a new exercise ask about the part that the author has cropped to, if the lab can do that. */
export function askedCrop(lab: LabName, { keys, facts }: Status): Changes | undefined {
  if (!keys.clip || !facts || 'task' in keys) return undefined;
  return problems[lab].askAbout?.(keys.clip.split(',').map(BigInt), facts);
}

/** The figure's link as it is to be shared, apart from an embed's layout. */
export function draftLink(figure: Figure, lab: LabName, draft: Draft, embedded: boolean): string {
  const { status } = figure;
  const changes = removing(['controls', 'parts', 'try']);
  const layers = layersOn(draft, status).join();
  if (layers !== status.shown?.join()) changes.show = layers;
  for (const key of ['lang', 'theme'] as const) if (draft[key] !== undefined) changes[key] = draft[key] || null;
  const { chapters, controls, parts } = draft;
  if (chapters) changes.chapters = chapters.join() || null;
  const [chapter] = status.keys.step?.split('.') ?? [];
  const onlyOfAStep = parts.includes('sentence') || parts.every((part) => part === 'code');
  if (chapter ? chapters?.length && !chapters.includes(chapter) : embedded && controls === 'parts' && onlyOfAStep)
    changes.step = 'start';
  // A view fitted to the answer, a pick or a step would each give some of it away.
  if (isExercise(draft, status))
    Object.assign(changes, removing(['view', 'step', 'mode', 'code', ...LAB_KEYS[lab].picks]), askedCrop(lab, status), {
      task: 'answer',
    });
  else changes.task = null;
  return withKeys(figure.link(), changes);
}

/** The seed of each student, or none if the numbers are not usable. */
export function seedsOf({ students, firstSeed }: Draft): bigint[] {
  const count = /^\d+$/.test(students) ? Number(students) : 0;
  if (count < 1 || count > MOST_STUDENTS || !/^\d{1,18}$/.test(firstSeed)) return [];
  return Array.from({ length: count }, (_, index) => BigInt(firstSeed) + BigInt(index));
}

/** An exercise on the input that the seed makes, without all that was about the author's own. */
export function seededLink(link: string, lab: LabName, seed: bigint): string {
  const { input, styles } = LAB_KEYS[lab];
  return withKeys(link, { ...removing([input, ...styles, 'marks', 'clip']), seed: String(seed) });
}

export interface OpenedLink {
  /** As the core writes it. */
  link: string;
  status: Status;
  fault: Fault | undefined;
}

/** What a reader who opens the link gets at once. */
export function openLink(engine: Engine, link: string): OpenedLink {
  const session = new Session(engine);
  try {
    session.open(link);
    const status = session.status();
    return { link: session.link(), status, fault: status.linkError ?? session.report().errors[0] };
  } finally {
    session.free();
  }
}
