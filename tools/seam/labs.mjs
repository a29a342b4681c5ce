// The labs of src/labs/registry.h: their names, their keys, and the tables that gather their folders in web/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { stringsIn, union, usesOf } from './source.mjs';

/** @typedef {import('./source.mjs').Source} Source */

/** The names in a header's list of `X(name)`. @param {Source[]} sources @param {string} header */
const listIn = (sources, header) =>
  usesOf(sources.find(({ path }) => path === header)?.code ?? '', 'X').map(([name = '']) => name);

/** @param {Source[]} sources */
const labsIn = (sources) => listIn(sources, 'src/labs/registry.h');

/** The labs of LL_JUDGED_LABS, in src/judge/judge.h. @param {Source[]} sources */
const judgedLabsIn = (sources) => listIn(sources, 'src/judge/judge.h');

/** @param {Source[]} sources @returns {string} */
export function writeNames(sources) {
  const labs = labsIn(sources);
  const withExercise = labs.filter((lab) => sources.some(({ code }) => code.includes(`.exercise = &ll_${lab}_`)));
  return `export type LabName = ${union(labs)};
export type JudgedLab = ${union(judgedLabsIn(sources))};
export const JUDGED_LABS: LabName[] = ${JSON.stringify(judgedLabsIn(sources))};
export const EXERCISE_LABS: LabName[] = ${JSON.stringify(withExercise)};
`;
}

/** @param {Source[]} sources @returns {string} */
export function writeKeys(sources) {
  /** @param {string} name */
  const codeIn = (name) => sources.flatMap(({ folder, code }) => (folder === name ? code : [])).join('\n');
  const rows = labsIn(sources).map((lab) => {
    /** @param {string} role */
    const keys = (role) => [...codeIn(lab).matchAll(new RegExp(`\\{"(\\w+)", ${role},`, 'g'))].map(([, key]) => key);
    return /** @type {const} */ ([
      lab,
      { input: keys('LL_INPUT')[0], options: keys('LL_OPTION'), styles: keys('LL_STYLE'), picks: keys('LL_PICK') },
    ]);
  });
  /** @param {string} wanted */
  const named = (wanted, folder = 'session') =>
    usesOf(codeIn(folder), 'LL_NAMES?').flatMap(([group, ...names]) =>
      group === wanted ? stringsIn(names.join()) : [],
    );
  return `export const LAB_KEYS = ${JSON.stringify(Object.fromEntries(rows))} as const;
export const SHARED_KEYS = ${JSON.stringify(named('key'))} as const;
export const AUTHOR_KEYS = ${JSON.stringify([...named('authorKey'), ...rows.flatMap(([, { styles }]) => styles)])} as const;
export const MARK_KINDS = ${JSON.stringify(named('kind', 'marks'))} as const;
export const MARK_COLOURS = ${JSON.stringify(named('colour', 'draw'))} as const;
`;
}

/**
 * Each file with a default export in a lab's folder gets a table of the same name, which imports that file from every
 * lab. So if one lab has such a file, all must. Only the labs that have a judge have a folder in web/judge/labs.
 * @param {Source[]} sources @returns {[file: string, text: string][]}
 */
export function writeTables(sources) {
  return ['labs', 'judge/labs'].flatMap((home) => {
    const labs = home === 'labs' ? labsIn(sources) : judgedLabsIn(sources);
    const files = labs.flatMap((lab) => {
      const folder = join(root, 'web', home, lab);
      return readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
        (file) => file.endsWith('.ts') && /^export default /m.test(readFileSync(join(folder, file), 'utf8')),
      );
    });
    return [...new Set(files)].map((file) => {
      const imports = labs.map((lab) => `import ${lab} from '../../${home}/${lab}/${file.slice(0, -3)}.js';\n`);
      return /** @type {[string, string]} */ ([
        `labs/${basename(file)}`,
        `${imports.join('')}export default { ${labs.join(', ')} };\n`,
      ]);
    });
  });
}
