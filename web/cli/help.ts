// How each command is written, for the help and for a refusal of its arguments.
import { LABS } from '../core/labs.js';
import { labs } from '../labs/index.js';
import { Refusal } from './args.js';
import { cliWords } from './words.js';

const FORMS = {
  check: 'check LAB INPUT_FILE OUTPUT_FILE [--json]',
  judge: 'judge LAB FILE [--language L] [--seed N] [--save FILE] [--more] [--json]',
  stress: 'stress LAB [--seed N] [--timeout S] [--format json|rows] [--save FILE] [--more] [--json] -- COMMAND…',
  picture: 'render LINK -o FILE.png|svg|gif [--size WxH]',
  page: 'render LINK -o FILE.html [--caption TEXT]',
  serve: 'serve [--port N]',
};
type Form = keyof typeof FORMS;

const { help } = cliWords;

export const badUsage = (...forms: Form[]): Refusal =>
  new Refusal(`${help.usage}: ${forms.map((form) => `lattice-lab ${FORMS[form]}`).join('; ')}`);

export const HELP = `${help.usage}:
  lattice-lab ${LABS.join('|')} [INPUT…] [-f FILE] [--seed N] [--json]
      ${help.solve}
${LABS.flatMap((lab) => (labs[lab].usage ? `      ${`${lab}:`.padEnd(9)}${labs[lab].usage}` : [])).join('\n')}
${(Object.keys(FORMS) as Form[]).map((form) => `  lattice-lab ${FORMS[form]}\n      ${help[form]}`).join('\n')}

${help.examples}:
  lattice-lab carpet 27
  lattice-lab lines "y = 1" "x = 1" "x = -1"
  lattice-lab squares 4 4
  lattice-lab judge lines solution.py

${help.exitStatus}
`;
