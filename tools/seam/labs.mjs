// The labs of src/labs/registry.h: their names, their keys, and a table of each part that their folders in web/labs have.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';
import { stringsIn, union, usesOf } from './source.mjs';

/** @typedef {import('./source.mjs').Source} Source */

/** @param {Source[]} sources */
export const labsIn = (sources) =>
  usesOf(sources.find(({ path }) => path.endsWith('/registry.h'))?.code ?? '', 'X').map(([name = '']) => name);

/** @param {string[]} labs */
export const writeNames = (labs) => `export type LabName = ${union(labs)};\n`;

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
 * A part is a file with a default export. If one lab has it, all must. PART.ts imports that part of every lab.
 * @param {string[]} labs @returns {[file: string, text: string][]}
 */
export function writeTables(labs) {
  return ['labs', 'judge/labs'].flatMap((home) => {
    const parts = labs.flatMap((lab) => {
      const folder = join(root, 'web', home, lab);
      const isPart = (/** @type {string} */ file) => /^export default /m.test(readFileSync(join(folder, file), 'utf8'));
      return readdirSync(folder).flatMap((file) => (file.endsWith('.ts') && isPart(file) ? file.slice(0, -3) : []));
    });
    return [...new Set(parts)].map((part) => {
      const imports = labs.map((lab) => `import ${lab} from '../../${home}/${lab}/${part}.js';\n`).join('');
      return /** @type {[string, string]} */ ([
        `labs/${part}.ts`,
        `${imports}export default { ${labs.join(', ')} };\n`,
      ]);
    });
  });
}
