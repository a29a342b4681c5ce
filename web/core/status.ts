// The JSON that the C core writes (src/session/status.c and src/base/report.c).
import type { Declared } from '../generated/declared.js';
import type { LabName } from '../generated/names.js';
import type { Task } from './task.js';

/** An error or a note. `a`, `b` and `c` are its values, as src/base/report.h lists them. */
export interface Fault extends Readonly<Declared['base']['fault']> {
  code: string;
  reason?: Declared['read']['reason'];
  line?: number;
  column?: number;
  row?: number;
  text: string;
}

export interface Report {
  errors: Fault[];
  notes: Fault[];
  /** From each row on, rows stand on consecutive lines of the input, starting at this one. */
  runs: [row: number, line: number][];
  /** The stretches of the input that were passed over. */
  skipped: [from: number, to: number][];
}

/** A lab's numbers, as decimal strings of any size. `Names` are the ones that a reader expects. */
type Values<Names extends string = never> = Record<Names, string>;

/** Values for the sentence that `say` names. */
export type Saying<Names extends string = never> = Values<Names> & { say: string };

export interface Status {
  revision: number;
  modelRevision: number;
  percent: number;
  canUndo: boolean;
  canRedo: boolean;
  pencil: boolean;
  pointing: boolean;
  /** The pointer is over something that can be dragged. */
  grabs: boolean;
  linkError?: Fault;
  /** The rows' colours, which repeat. A hidden row has 0. */
  series: number[];
  /** Every key of the link but the lab and its input. */
  keys: Record<string, string>;
  lab?: LabName;
  layers?: string[];
  shown?: string[];
  /** Of the answer; present once it is known. */
  size?: Declared['session']['size'];
  /** Why the answer cannot be given as text. */
  refusal?: Fault;
  stages?: number;
  task?: Task;
  /** There is a label that the core has no outlines for. */
  lettering?: true;
  /** Any lab's may have `rows` of input, and a `count` of items with the picked `index`. */
  facts?: Partial<Values<'rows' | 'count' | 'index'>>;
  readout?: Saying;
  /** While the step is `asking`, `guess` is the choice that a tap on the picture has made, from 1, or else 0. */
  step?: Saying & Declared['session']['place'] & { asking: boolean; guess: number };
}

export interface Chapter extends Readonly<Declared['session']['chapter']> {
  /** The steps that Next visits, in any order. */
  stops: string[];
}
