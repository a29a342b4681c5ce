// The types of the wasm's exports, the enums that they take, and the limits.
import { camel } from './source.mjs';

/** @typedef {import('./source.mjs').Source} Source */

/** @type {Record<string, string>} */
const PLAIN = {
  void: 'void',
  bool: 'boolean',
  int: 'number',
  int32_t: 'number',
  uint32_t: 'number',
  float: 'number',
  double: 'number',
  int64_t: 'bigint',
};

/** @param {string} type */
const enumName = (type) => camel(type).replace(/^./, (first) => first.toUpperCase());

/** @param {string} declaration such as `const char *text` or `int64_t box[4]` */
function split(declaration) {
  const [, type = '', stars, name = '', array] =
    /^(?:const )?(\w+) ?(\**)(\w+)(\[\d*\])?$/.exec(declaration.trim().replace(/\s+/g, ' ')) ?? [];
  if (!type) throw new Error(`cannot read the declaration "${declaration}"`);
  return { type, name, pointer: Boolean(stars || array) };
}

/** @param {string} name @param {string} body */
function writeEnum(name, body) {
  const members = body.split(',').filter((member) => member.trim());
  return `export const enum ${enumName(name)} { ${members.map((member) => member.trim().replace(/^\w+/, camel)).join(', ')} }`;
}

/** @param {Source[]} sources @returns {string} */
export function writeExports(sources) {
  const all = sources.map(({ code }) => code).join('\n');
  const enums = new Map([...all.matchAll(/typedef enum (\w+) \{([^}]*)\}/g)].map(([, name, body]) => [name, body]));
  /** @type {Set<string>} */
  const used = new Set();
  /** @param {ReturnType<typeof split>} declared */
  const typeOf = ({ type, pointer }) => {
    if (pointer) return /^ll_/.test(type) ? `Pointer<'${type}'>` : 'number';
    if (enums.has(type)) used.add(type);
    const known = enums.has(type) ? enumName(type) : PLAIN[type];
    if (!known) throw new Error(`an export cannot take or return ${type}`);
    return known;
  };
  /** @param {Source} source */
  const signatures = ({ code }) =>
    [...code.matchAll(/^LL_EXPORT ([^(]*)\(([^)]*)\)/gm)].map(([, head = '', list = '']) => {
      const declared = list === 'void' ? [] : list.split(',').map(split);
      const ends = declared.map(({ name, pointer }) => pointer && /(^|_)end$/.test(name));
      const parameters = declared.flatMap((one, i) =>
        ends[i] ? [] : `${one.name}: ${ends[i + 1] ? 'Span' : typeOf(one)}`,
      );
      const result = typeOf(split(head)).replace('boolean', '0 | 1');
      return `  ${split(head).name}(${parameters.join(', ')}): ${result};`;
    });
  const limits =
    sources.find(({ path }) => path.endsWith('/limits.h'))?.code.matchAll(/LL_(MAX_\w+) = ([\d <]+)/g) ?? [];
  return `export type Pointer<To> = number & { readonly to: To };
/** Passed as two pointers, to its start and its end; null as two zeros. */
export type Span = string | Uint8Array | null;

export interface Exports {\n${sources.flatMap(signatures).join('\n')}\n}

${[...used].map((name) => writeEnum(name, enums.get(name) ?? '')).join('\n')}

${[...limits].map(([, name, value]) => `export const ${name} = ${value};`).join('\n')}
`;
}
