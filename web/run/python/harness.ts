import faults from './judge_faults.py';
import harness from './judge_harness.py';
import hosts from './judge_hosts.py';
import program from './judge_program.py';
import streams from './judge_streams.py';
import tracer from './judge_tracer.py';
import values from './judge_values.py';

/** The harness's files, by name. */
export const HARNESS = {
  'judge_faults.py': faults,
  'judge_harness.py': harness,
  'judge_hosts.py': hosts,
  'judge_program.py': program,
  'judge_streams.py': streams,
  'judge_tracer.py': tracer,
  'judge_values.py': values,
};
