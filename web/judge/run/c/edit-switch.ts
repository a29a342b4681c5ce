// Puts many edits of a program into one text, so that they need only one build. Each edit is a copy of the statement,
// condition or initial value that it changes, and runs in place of the original if `lattice_edit` is its number.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { SourceEditor, type Span } from '../instrument.js';

/** The number under which a switched program runs as it was written. Edits are numbered from 1. */
export const UNEDITED = 0;

/** The compiler is told that the copies for edit k stand from line k times this, so that an error names its edit. */
const LINES_PER_EDIT = 10_000;

/** How a piece is used, which decides how a choice among its copies is written. */
type Use = 'statement' | 'condition' | 'effect' | 'value';

interface Piece extends Span {
  use: Use;
  /** Its text under each edit that changes it. */
  copies: Map<number, string>;
}

/** A span of the source, and how much longer an edit makes it. */
type Change = Span & { growth: number };

const STATEMENT = /^(Expression|Return|Break|Continue|If|For|While|Do|Compound)Statement$|^ForRangeLoop$/;

/** A declaration cannot be copied, since its names would then be out of scope. Only its initial values can. */
const UNCOPIED = /^(Declaration|FunctionDefinition|CaseStatement|Type\w+|TemplateArgumentList|Preproc\w+)$/;

/** Whether this is an initial value that the compiler need not know, or one argument of such a value. */
function isInitialValue(node: SyntaxNode, source: string): boolean {
  const isList = ({ name }: SyntaxNode) => /^(Argument|Initializer)List$/.test(name);
  if (isList(node) || node.name === 'LambdaExpression' || !/^\w/.test(node.name) || !node.prevSibling) return false;
  let declarator = node.parent;
  while (declarator && isList(declarator)) declarator = declarator.parent;
  const declaration = declarator?.name === 'InitDeclarator' ? declarator.parent : null;
  if (!declaration?.parent || !/Statement$|Clause$|Loop$/.test(declaration.parent.name)) return false;
  const fillsArray = declarator?.firstChild?.name === 'ArrayDeclarator' && source[node.from] === '"';
  return !fillsArray && !/\b(static|constexpr)\b/.test(source.slice(declaration.from, node.from));
}

function useOf(node: SyntaxNode, source: string): Use | undefined {
  const { name, parent, from, to } = node;
  if (node.type.isError || /Comment$|^Declaration$|^\W/.test(name)) return undefined;
  if (STATEMENT.test(name)) return /^(FunctionDefinition|Lambda)/.test(parent?.name ?? '') ? undefined : 'statement';
  if (parent?.name === 'ConditionClause') return parent.parent?.name === 'SwitchStatement' ? 'value' : 'condition';
  if (parent?.name === 'ForStatement' && name !== 'for') {
    const isBetweenSemicolons = /;\s*$/.test(source.slice(parent.from, from)) && /^\s*;/.test(source.slice(to));
    return isBetweenSemicolons ? 'condition' : 'effect';
  }
  return isInitialValue(node, source) ? 'value' : undefined;
}

/** The part of each line that differs. An edit adds no line. */
function changesIn(source: string, edited: string): Change[] {
  const editedRows = edited.split('\n');
  let next = 0;
  return source.split('\n').flatMap((row, index) => {
    const [start, other = row] = [next, editedRows[index]];
    next += row.length + 1;
    if (other === row) return [];
    const most = Math.min(row.length, other.length);
    let [head, tail] = [0, 0];
    while (head < most && row[head] === other[head]) head++;
    while (head + tail < most && row.at(-1 - tail) === other.at(-1 - tail)) tail++;
    return { from: start + head, to: start + row.length - tail, growth: other.length - row.length };
  });
}

const holds = (outer: Span, inner: Span) => outer.from <= inner.from && inner.to <= outer.to;

/** The text that goes before and after a piece. The compiler takes the piece itself to be on its own `line`. */
function choiceAmong({ use, copies }: Piece, line: number): [before: string, after: string] {
  const cast = use === 'condition' ? '!!' : use === 'effect' ? '(void)' : '';
  const cases = [...copies].map(([edit, text]) => {
    const test = `lattice_edit == ${edit}`;
    const choice = use === 'statement' ? `if (${test}) { ${text} } else` : `${test} ? ${cast}(${text}) :`;
    return `\n#line ${edit * LINES_PER_EDIT}\n${choice}`;
  });
  const choices = `${cases.join('')}\n#line ${line}\n`;
  return use === 'statement' ? [`{ lattice_burn();${choices}{`, '}}'] : [`(lattice_burn(),${choices}${cast}(`, '))'];
}

export class EditSwitch {
  /** The edits that are still in the text. */
  readonly edits = new Set<number>();
  readonly #pieces = new Map<string, Piece>();

  constructor(
    private readonly source: string,
    editedSources: string[],
  ) {
    const { topNode } = parser.parse(source);
    for (const [index, edited] of editedSources.entries()) {
      const changes = changesIn(source, edited);
      const pieces = changes.flatMap((change) => this.#pieceAround(topNode, change) ?? []);
      if (pieces.length < changes.length) continue;
      this.edits.add(index + 1);
      const growthOf = (some: Change[]) => some.reduce((sum, { growth }) => sum + growth, 0);
      for (const piece of pieces) {
        const inside = changes.filter((change) => holds(piece, change));
        const from = piece.from + growthOf(changes.filter((change) => change.from < piece.from));
        piece.copies.set(index + 1, edited.slice(from, from + piece.to - piece.from + growthOf(inside)));
      }
    }
  }

  /** The smallest piece that holds a change and can be copied. */
  #pieceAround(top: SyntaxNode, change: Change): Piece | undefined {
    let found: (Span & { use: Use }) | undefined;
    for (let node: SyntaxNode | null = top; node; ) {
      const use = useOf(node, this.source);
      if (use) found = { from: node.from, to: node.to, use };
      else if (UNCOPIED.test(node.name)) found = undefined;
      node = node.firstChild;
      while (node && !holds(node, change)) node = node.nextSibling;
    }
    if (!found || /^\s*#/m.test(this.source.slice(found.from, found.to))) return undefined;
    const key = `${found.from} ${found.to}`;
    if (!this.#pieces.has(key)) this.#pieces.set(key, { ...found, copies: new Map() });
    return this.#pieces.get(key);
  }

  /**
   * Takes out the edits that the compiler has refused, given the lines of its errors. An error on a line of the program
   * itself takes out every edit of a piece that starts there. Returns whether any edit was taken out.
   */
  refuse(lines: number[]): boolean {
    const editor = new SourceEditor(this.source);
    const pieces = [...this.#pieces.values()];
    const before = this.edits.size;
    const refused = [
      ...lines.map((line) => Math.floor(line / LINES_PER_EDIT)),
      ...pieces.flatMap(({ from, copies }) => (lines.includes(editor.lineAt(from)) ? [...copies.keys()] : [])),
    ];
    for (const edit of refused) {
      this.edits.delete(edit);
      for (const { copies } of pieces) copies.delete(edit);
    }
    return this.edits.size < before;
  }

  toString(): string {
    const editor = new SourceEditor(this.source);
    const outerFirst = [...this.#pieces.values()].sort((a, b) => a.from - b.from || b.to - a.to);
    for (const piece of outerFirst)
      if (piece.copies.size > 0) editor.wrap(piece, ...choiceAmong(piece, editor.lineAt(piece.from)));
    return editor.toString();
  }
}
