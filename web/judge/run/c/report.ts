// Reads what harness/report.c wrote during a run.
import type { Sighting } from '../bounds.js';
import type { Run } from '../runner.js';

export interface ReportEvent {
  kind: string;
  /** In the learner's text, or 0 if only the frames can tell. */
  line: number;
  values: string[];
  /** The addresses on the stack, innermost first. */
  frames: number[];
  /** Whether the stack held thousands of frames. */
  isDeep: boolean;
}

function fieldsOf(row: string): string[] {
  try {
    return JSON.parse(row);
  } catch {
    // The program ended part way through it.
    return [];
  }
}

export function eventsIn(report: string): ReportEvent[] {
  const events: ReportEvent[] = [];
  for (const [kind, line, ...values] of report.split('\n').filter(Boolean).map(fieldsOf)) {
    const last = events.at(-1);
    if (kind === 'frame') last?.frames.push(Number(values[0]));
    else if (kind === 'deep' && last) last.isDeep = true;
    else if (kind) events.push({ kind, line: Number(line), values, frames: [], isDeep: false });
  }
  return events;
}

export const sightingsIn = (events: ReportEvent[]): Sighting[] =>
  events.flatMap(({ kind, values: [name = '', value = ''] }): Sighting[] =>
    kind === 'sighting' ? [[name, value]] : [],
  );

/** Adds what `solution` returned, and tells a lack of memory from other crashes. */
export function completed(run: Run, events: ReportEvent[]): Run {
  const has = (kind: string) => events.some((event) => event.kind === kind);
  const rows = events.filter(({ kind }) => kind === 'row').map(({ values }) => values[0]);
  if (has('too-long')) return { ...run, ending: 'endless-output' };
  if (has('returned')) return { ...run, returned: JSON.stringify(rows) };
  if (run.ending !== 'crash') return run;
  if (has('zero')) return { ...run, status: 'SIGFPE' };
  // A list that is too short ends in a bad pointer. The rows before it say more than the crash.
  if (rows.length > 0) return { ...run, ending: 'finished', status: 0, returned: JSON.stringify(rows) };
  const wasRefused = events.some(({ kind, values }) => kind === 'refused' && Number(values[0]) > 0);
  return wasRefused || /\bbad_alloc\b/.test(run.errors) ? { ...run, ending: 'out-of-memory' } : run;
}
