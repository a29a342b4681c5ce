// The file that is compiled: the learner's text, from line 1, and then what calls it as its judge would.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import type { Call, Limits, Program } from '../runner.js';
import { lineAt, tokensOf } from './tokens.js';

/** The name under which a compiler reports errors in what we add. */
export const CALLER = 'lattice-caller';

export const fileOf = ({ language }: Program): string => `program.${language}`;

const CONDITION = /^[ \t]*#[ \t]*(?:el)?if.*/gm;

/** The system's headers need the true platform, so it is only in the learner's conditions that it becomes Linux. */
const asOnLinux = (condition: string) =>
  condition
    .replace(/\b(__APPLE__|__MACH__|_WIN32|_WIN64|__MINGW(32|64)__|__CYGWIN__|_MSC_VER)\b/g, 'LATTICE_NOT$1')
    .replace(/\b__(linux|unix|gnu_linux)(__)?\b/g, '__STDC_HOSTED__');

export const tidy = ({ source }: Program): string =>
  source
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(CONDITION, asOnLinux);

/** Where a C program that the judge starts at `main` last declares it `void`, and whether it takes arguments. */
export function voidMainOf(program: Program): { line: number; takesArguments: boolean } | undefined {
  if (program.language !== 'c' || program.calling !== 'streams') return undefined;
  const source = tidy(program);
  const tokens = tokensOf(source);
  const found = tokens.flatMap(({ text, from }, at) => {
    if (text !== 'void' || tokens[at + 1]?.text !== 'main') return [];
    return { line: lineAt(source, from), takesArguments: !/^(void|\))$/.test(tokens[at + 3]?.text ?? '') };
  });
  return found.at(-1);
}

/**
 * On the judge, a `void main` that returns leaves whatever was last in a register as its exit status, which is seldom
 * 0. Here it is never 0. The compiler is asked for the type, since the declaration may be under a false `#if`.
 */
function callOfVoidMain(line: number, takesArguments: boolean): string {
  const call = `lattice_own_main(${takesArguments ? 'lattice_count, lattice_arguments' : ''})`;
  return `#undef main\nsigned main(lattice_int lattice_count, char **lattice_arguments) {\n${call};
    return __builtin_types_compatible_p(__typeof__(${call}), void) ? lattice_leave_void_main(${line}) : 0;\n}\n`;
}

interface Solution {
  /** The namespaces and classes around it, outermost first. */
  scopes: string[];
  isMethod: boolean;
  parameters: string[];
}

function findSolution(source: string): Solution {
  const text = (node?: SyntaxNode | null) => (node ? source.slice(node.from, node.to) : '');
  // Macros can hide `solution` from the parser. It is then assumed to be declared as in the judge's starter code.
  let found: Solution | undefined;
  parser.parse(source).iterate({
    enter({ name, node }) {
      if (found || name !== 'FunctionDeclarator' || text(node.firstChild) !== 'solution') return;
      const parameters = node.getChild('ParameterList')?.getChildren('ParameterDeclaration').map(text) ?? [];
      found = { scopes: [], isMethod: false, parameters };
      for (let outer = node.parent; outer; outer = outer.parent) {
        const isClass = outer.name === 'ClassSpecifier' || outer.name === 'StructSpecifier';
        const scope = isClass || outer.name === 'NamespaceDefinition' ? text(outer.firstChild?.nextSibling) : '';
        if (/^[^{]/.test(scope)) found.scopes.unshift(scope);
        found.isMethod ||= isClass;
      }
    },
  });
  return found ?? { scopes: [], isMethod: false, parameters: [] };
}

function callOf(source: string, { language }: Program): string {
  const { scopes, isMethod, parameters } = findSolution(source);
  const name = [...scopes, 'solution'].join('::');
  const callee = isMethod ? `(new ${scopes.join('::')}())->solution` : name;
  const [first = 'int **line', ...sizes] = parameters;
  if (language === 'cpp' && sizes.length === 0) {
    return `auto lattice_lines = lattice_input_of(&${name});
      lattice_give(${callee}(${first.includes('&') ? 'lattice_lines' : '(decltype(lattice_lines) &&)lattice_lines'}));`;
  }
  if (/\b(long|short|char|double|float)\b/.test(first)) return 'lattice_takes_no_ints;';
  const columns = /\[\s*(\w+)\s*\]\s*$/.exec(first)?.[1];
  const isFlat = columns !== undefined && /[\])]\s*\[/.test(first);
  const type = `${/\bconst\b/.test(first) ? 'const ' : ''}lattice_int ${isFlat ? `(*)[${columns}]` : '**'}`;
  const shape = ['lattice_rows()', 'lattice_columns()'].slice(0, parameters.length > 0 ? sizes.length : 2);
  return `void *lattice_lines = lattice_input(${Number(isFlat)});
    lattice_return_strings(${callee}(${[`(${type})lattice_lines`, ...shape].join(', ')}));`;
}

/** What follows the learner's text. */
export function callerOf(program: Program): string {
  const start = `\n\n#line 1 "${CALLER}"\n`;
  const voidMain = voidMainOf(program);
  if (voidMain) return start + callOfVoidMain(voidMain.line, voidMain.takesArguments);
  if (program.calling === 'streams') return start;
  return `${start}#undef main\n#undef solution\nsigned main() {\n${callOf(tidy(program), program)}\nreturn 0;\n}\n`;
}

/** Standard input: the judge's own, or what `lattice_input` reads. */
export function inputOf({ calling }: Program, { input, rows }: Call, limits: Limits): string {
  if (calling === 'streams') return input;
  const lines: number[][] = JSON.parse(input);
  return [Math.floor(limits.bytes), rows, lines.length, lines[0]?.length ?? 0, ...lines.flat()].join(' ');
}
