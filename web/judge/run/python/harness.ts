import errors from './judge_errors.py?text';
import harness from './judge_harness.py?text';
import program from './judge_program.py?text';
import rewrite from './judge_rewrite.py?text';
import streams from './judge_streams.py?text';
import tracer from './judge_tracer.py?text';
import values from './judge_values.py?text';
import world from './judge_world.py?text';

/** The files of the harness that both the page and the command line need, by name. */
export const HARNESS = {
  'judge_errors.py': errors,
  'judge_harness.py': harness,
  'judge_program.py': program,
  'judge_rewrite.py': rewrite,
  'judge_streams.py': streams,
  'judge_tracer.py': tracer,
  'judge_values.py': values,
  'judge_world.py': world,
};
