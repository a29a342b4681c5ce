// Links esbuild's chunks so that a first picture is one script, and a part that failed to load can be tried again.
//
// A browser may remember for good that an address failed, and then refuses every module that imports it. So no chunk
// imports another by itself. Each exports one function, which asks for the chunks that it needs and returns its own
// exports, and may be fetched under any address. The exports are copied, so a `let` must not be shared between parts.
import { basename } from 'node:path';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import MagicString from 'magic-string';

/**
 * Runs a chunk once. Where its address fails it tries a fresh one, which is made from the error's if a page's own
 * bundler has renamed the file. It is text so that its comments reach such bundlers.
 */
const LOADER = `const $parts={},$part=(name,load)=>$parts[name]??=load()\
.catch(error=>import(/* @vite-ignore *//* webpackIgnore: true */(/http\\S+/.exec(error)?.[0]??name)+"?"+Date.now()))\
.then(chunk=>chunk.default($part)).catch(error=>{delete $parts[name];throw error});`;

/** Has Chromium compile an entry while it downloads, and not function by function as the first picture is made. */
const EAGER = '//# allFunctionsCalledOnLoad\n';

/** @param {import('acorn').Identifier | import('acorn').Literal} name */
const spelt = (name) => ('name' in name ? name.name : name.raw);

/** @param {string} path The literal `import()` is what a page's own bundler follows. */
const request = (path) => `$part("${path}",()=>import("${path}"))`;

/**
 * Takes a chunk apart.
 * @param {string} code
 * @returns {{ needs: { path: string, pattern: string }[], body: string }} `body` ends by returning the exports
 */
function open(code) {
  const text = new MagicString(code);
  /** @type {{ path: string, pattern: string }[]} */
  const needs = [];
  /** @type {string[]} */
  const exports = [];
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    ImportDeclaration({ start, end, source, specifiers }) {
      const names = specifiers.map(
        (name) => `${'imported' in name ? spelt(name.imported) : 'default'}:${name.local.name}`,
      );
      needs.push({ path: String(source.value), pattern: `{${names}}` });
      text.remove(start, end);
    },
    ExportNamedDeclaration({ start, end, specifiers }) {
      exports.push(...specifiers.map(({ exported, local }) => `${spelt(exported)}:${spelt(local)}`));
      text.remove(start, end);
    },
    ImportExpression({ start, end, source }) {
      if (source.type === 'Literal') text.update(start, end, request(String(source.value)));
    },
  });
  return { needs, body: `${text};return{${exports}}` };
}

/**
 * @param {import('esbuild').OutputFile[]} files @param {string[]} entries the names of those that a page loads
 * @returns {Map<string, string>} the files to write, by name. An entry holds all that it needs at once.
 */
export function linkParts(files, entries) {
  const chunks = new Map(files.map(({ path, text }) => [`./${basename(path)}`, open(text)]));
  const chunkAt = (/** @type {string} */ path) => /** @type {ReturnType<typeof open>} */ (chunks.get(path));
  /** @param {string} path @returns {string[]} each after those that it needs */
  const closure = (path) => [...new Set([...chunkAt(path).needs.flatMap((need) => closure(need.path)), path])];
  /** What only some entries hold is also a file, for the others. @param {string} path */
  const inEveryEntry = (path) => entries.every((name) => closure(`./${name}`).includes(path));

  /** @param {string} path */
  const inline = (path) => {
    const { needs, body } = chunkAt(path);
    const given = needs.map((need) => `$parts["${need.path}"]`);
    return `$parts["${path}"]=((${needs.map(({ pattern }) => pattern)})=>{${body}})(${given});`;
  };
  /** @param {string} path */
  const apart = (path) => {
    const { needs, body } = chunkAt(path);
    const asked = needs.map((need) => (inEveryEntry(need.path) ? `$part("${need.path}")` : request(need.path)));
    return `export default async $part=>{let[${needs.map(({ pattern }) => pattern)}]=await Promise.all([${asked}]);${body}}`;
  };
  const linked = new Map(entries.map((name) => [name, EAGER + LOADER + closure(`./${name}`).map(inline).join('')]));
  for (const path of chunks.keys())
    if (!inEveryEntry(path) && !linked.has(basename(path))) linked.set(basename(path), apart(path));
  return linked;
}
