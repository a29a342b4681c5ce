// What pressing Learn writes into the link.
import { LAB_KEYS } from '../../core/labs.js';
import { type Changes, keyIn } from '../../core/link.js';
import { lessons } from '../../labs/lessons.js';
import type { Figure } from '../../shell/figure.js';

/** These keys say nothing of what the figure holds. */
const PRESENTATION = ['lang', 'theme', 'controls', 'mode', 'view'];

/** The first step, on a larger input if the lab asks for one and nobody has touched its example. */
export function startOfLearn(figure: Figure): Changes {
  const { lab, keys, canUndo } = figure.status;
  const larger = lab && lessons[lab].learnOn;
  const untouched = !canUndo && Object.keys(keys).every((key) => PRESENTATION.includes(key));
  if (!lab || !larger || !untouched) return { step: 'start' };
  const { input } = LAB_KEYS[lab];
  return { step: 'start', ...(keyIn(figure.link(), input) === larger.example && { [input]: larger.input }) };
}
