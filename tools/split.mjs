// Moves the code that only draws one lab out of figure.wasm, into a module that shares its memory and its table.
// What reads, solves and frames stays, so a figure can change its lab and answer at once.
import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needBinaryen } from './binaryen.mjs';
import { Stop } from './setup/shell.mjs';

/** @param {string} code */
const namesIn = (code) => [...code.matchAll(/(?:call|func) \$([^\s()]+)/g)].map(([, name = '']) => name);

/**
 * @param {string} text a disassembled module
 * @returns {{ table: string[], exported: string[], calls: Map<string, string[]> }}
 */
function outline(text) {
  const [head = '', ...bodies] = text.split(/^ \(func \$/m);
  const entries = head.match(/(?<=^ \(elem .*?\) ).*(?=\)$)/gm) ?? [];
  return {
    table: entries.join(' ').replaceAll('$', '').split(' '),
    exported: namesIn(head.match(/^ \(export .*/gm)?.join() ?? ''),
    calls: new Map(bodies.map((body) => [body.slice(0, body.search(/\s/)), namesIn(body)])),
  };
}

/**
 * @param {ReturnType<typeof outline>} module @param {number} slot
 * @returns {string[]} the function in that slot of the table, and all that can be reached only through it
 */
function onlyThrough({ table, exported, calls }, slot) {
  const others = new Set([...exported, ...table.filter((_, index) => index !== slot)]);
  for (const name of others) for (const next of calls.get(name) ?? []) others.add(next);
  if (others.has(table[slot] ?? '')) throw new Stop("a lab's `draw` must be called only through its table");
  return [...calls.keys()].filter((name) => !others.has(name));
}

/**
 * Writes figure.wasm, and a LAB.wasm for each lab.
 * @param {string} linked figure.wasm, with its functions' names @param {string[]} labs @param {string} folder
 */
export async function splitFigure(linked, labs, folder) {
  const binaryen = await needBinaryen();
  const { table } = outline(binaryen('wasm-dis', linked));
  const figure = join(folder, 'figure.wasm');
  // A cache may hold the files of two builds. With this in their names, those fail to link and never run together.
  const build = createHash('sha256').update(readFileSync(linked)).digest('hex').slice(0, 4);
  copyFileSync(linked, figure);
  for (const [index, lab] of labs.entries()) {
    // The first split drops the names, but no split moves a slot.
    const slot = table.indexOf(`ll_${lab}_draw`);
    if (slot < 0) throw new Stop(`the \`draw\` of the lab ${lab} must be named ll_${lab}_draw`);
    const moved = onlyThrough(outline(binaryen('wasm-dis', figure)), slot).join();
    const outputs = ['-o1', figure, '-o2', join(folder, `${lab}.wasm`)];
    binaryen('wasm-split', figure, '--split-funcs', moved, '--export-prefix', build + index, ...outputs);
  }
  // Only an optimising run writes the compact form of the code.
  for (const path of ['figure', ...labs].map((name) => join(folder, `${name}.wasm`)))
    binaryen('wasm-opt', path, '-Oz', '-o', path);
}
