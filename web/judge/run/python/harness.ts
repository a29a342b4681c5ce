import confine from './judge_confine.py?text';
import errors from './judge_errors.py?text';
import harness from './judge_harness.py?text';
import hosts from './judge_hosts.py?text';
import program from './judge_program.py?text';
import rewrite from './judge_rewrite.py?text';
import streams from './judge_streams.py?text';
import tracer from './judge_tracer.py?text';
import values from './judge_values.py?text';

/** The harness's files, by name. */
export const HARNESS = {
  'judge_confine.py': confine,
  'judge_errors.py': errors,
  'judge_harness.py': harness,
  'judge_hosts.py': hosts,
  'judge_program.py': program,
  'judge_rewrite.py': rewrite,
  'judge_streams.py': streams,
  'judge_tracer.py': tracer,
  'judge_values.py': values,
};
