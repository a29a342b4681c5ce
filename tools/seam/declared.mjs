// The type `Declared`: by folder and group, the codes, names, records and sentences that C declares.
import { stringsIn, union, usesOf } from './source.mjs';

/** @typedef {import('./source.mjs').Source} Source */

/**
 * @param {string[]} args @param {string} all the code in which macros of fields may stand
 * @returns {string[]}
 */
function fieldsIn(args, all) {
  return args.flatMap((arg) => {
    const [, name] = /^LL_(?:INT|WORD)\(\s*(\w+)/.exec(arg) ?? [];
    if (name) return name;
    const [macro] = /^\w+_FIELDS\b/.exec(arg) ?? [];
    const [, body] = new RegExp(String.raw`#define ${macro}\b(?:\([^)]*\))?(.*)`).exec(all) ?? [];
    if (!body) throw new Error(`"${arg}" is neither a field nor a macro of fields`);
    return fieldsIn(usesOf(`body(${body})`, 'body')[0] ?? [], all);
  });
}

/** @param {Map<string, string[]>} map @param {string} key @param {string[]} items */
const add = (map, key, ...items) => map.set(key, [...(map.get(key) ?? []), ...items]);

/** @param {string} own one folder's code @param {string} all */
function groupsIn(own, all) {
  const code = own.replace(/#define LL_(SAY|RECORD)\b.*/g, '');
  const values = (/** @type {string[]} */ args) => `Record<${union(fieldsIn(args, `${own}\n${all}`))}, string>`;
  /** @type {Map<string, string[]>} each group's type, as the members of a union. A lab may use none of these first ones. */
  const groups = new Map([
    ['code', []],
    ['cause', []],
  ]);
  for (const [, name = ''] of usesOf(code, 'LL_CODE')) add(groups, 'code', union(stringsIn(name)));
  for (const [group = '', ...names] of usesOf(code, 'LL_NAMES?')) add(groups, group, union(stringsIn(names.join())));
  for (const [, group = '', ...args] of usesOf(code, 'LL_RECORD')) add(groups, group, values(args));
  const said = usesOf(code, 'LL_SAY');
  for (const group of new Set(['readout', 'trait', ...said.map(([, name = '']) => name)])) {
    /** @type {Map<string, string[]>} */
    const sentences = new Map();
    for (const [, , say = '', ...args] of said.filter(([, name]) => name === group)) {
      if (stringsIn(say).length === 0) throw new Error(`LL_SAY must spell out its names, unlike "${say}"`);
      for (const name of stringsIn(say)) add(sentences, name, values(args));
    }
    add(
      groups,
      group,
      `{\n${[...sentences].map(([name, types]) => `      '${name}': ${types.join(' | ')};\n`).join('')}    }`,
    );
  }
  return [...groups].map(([group, types]) => `    ${group}: ${types.join(' | ') || 'never'};\n`).join('');
}

/** @param {Source[]} sources @returns {string} */
export function writeDeclared(sources) {
  const codeOf = (/** @type {Source[]} */ some) => some.map(({ code }) => code).join('\n');
  const folders = [...new Set(sources.map(({ folder }) => folder))].map(
    (name) =>
      `  ${name}: {\n${groupsIn(codeOf(sources.filter(({ folder }) => folder === name)), codeOf(sources))}  };\n`,
  );
  return `export interface Declared {\n${folders.join('')}}\n`;
}
