// A Python program would read its input before anything added after it could run, so it is held in a string.
import faults from '../python/judge_faults.py?text';
import calling from '../python/judge_program.py?text';
import values from '../python/judge_values.py?text';
import { CompileFailure, NoVerdict } from '../runner.js';
import { lacking, placeOf } from '../script/faults.js';
import type { Outcome } from '../script/job.js';
import { nothingToCall } from '../usual-errors.js';
import harness from './harness/trip.py.in?text';
import type { Crash, Writer } from './program.js';
import { SEAM } from './sign.js';

function readCrash(details: string): Crash {
  const { fault, lacks, errors, status, type }: Outcome & { type: string } = JSON.parse(details);
  const places = fault ? [placeOf(fault)] : [];
  if (lacks) throw lacking(lacks);
  if (type === 'NoSolution') throw new NoVerdict('unsupported', nothingToCall('solution'));
  if (fault?.kind === 'syntax' || fault?.kind === 'indentation') throw new CompileFailure(errors, places);
  return {
    ending: type === 'MemoryError' || fault?.kind === 'memory' ? 'out-of-memory' : 'crash',
    status,
    errors,
    places,
  };
}

/** The definitions of a module that these others use, and what stands between definitions. */
function usedOf(module: string, others: string): string {
  const blocks = module.split(/\n\n\n(?=def |class )/);
  const kept = new Set(blocks.slice(0, 1));
  for (let known = 0; known < kept.size; ) {
    known = kept.size;
    const text = [others, ...kept].join();
    for (const block of blocks) if (new RegExp(`\\b${/^\w+ (\w+)/.exec(block)?.[1]}\\b`).test(text)) kept.add(block);
  }
  return blocks.filter((block) => kept.has(block)).join('\n');
}

export const write: Writer = ({ source }, fill) => {
  const held = source.replace(/\\|'(?='')/g, '\\$&');
  const added = [calling, usedOf(values, faults), usedOf(faults, harness), fill(harness)].join('\n');
  const brief = added.replace(/^(from judge_.*| *""".*"""| *#.*|)\n/gm, '');
  return {
    fileName: 'lattice_test.py',
    text: `SOURCE = '''${held.replace(/^'/, "\\'")}\n'''\n# ${SEAM}: this runs the program above on each test input.\n${brief}`,
    readCrash,
  };
};
