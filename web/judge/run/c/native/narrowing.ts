// gcc has no run-time check for an implicit conversion to int, but it can list them all, for observe.ts to wrap.
import type { Tree } from '@lezer/common';
import { parser } from '@lezer/cpp';
import type { Span } from '../../instrument.js';

interface Point {
  file: string;
  line: number;
  'byte-column'?: number;
}

interface Warning {
  message: string;
  locations: { caret: Point; start?: Point; finish?: Point }[];
}

export const LIST_NARROWING = ['-fsyntax-only', '-Wconversion', '-Wnarrowing', '-fdiagnostics-format=json'];

const TO_INT = /from '[^']*'( \{aka '[^']*'\})? to ('int'|'[^']*' \{aka 'int'\})/;

/** Of a value that is assigned, gcc may show only the first token, or else the whole of `a += b`. */
function valueAt(tree: Tree, { from, to }: Span): Span {
  let node = tree.resolveInner(from, 1);
  while (node.parent?.from === from && /(?<!Assignment|Comma)Expression$/.test(node.parent.name)) node = node.parent;
  const { parent } = node;
  if (parent?.name === 'AssignmentExpression' && parent.from === from && parent.lastChild) return parent.lastChild;
  return { from, to: node.from === from ? Math.max(to, node.to) : to };
}

export function narrowedSpans(source: string, log: string): Span[] {
  const tree = parser.parse(source);
  const rows = source.split('\n');
  /** The offset in the source of the point, or of the character `past` bytes after it. */
  const offsetOf = ({ line, 'byte-column': column = 0 }: Point, past: number) => {
    const start = new TextEncoder().encode(rows[line - 1]).subarray(0, column - 1 + past);
    return [...rows.slice(0, line - 1), new TextDecoder().decode(start)].join('\n').length;
  };
  // If gcc lacks this format, or its log has been cut short, nothing is wrapped.
  const warnings: Warning[] = /^\[.*\]\s*$/.test(log) ? JSON.parse(log) : [];
  return warnings.flatMap(({ message, locations: [at] }) => {
    if (!at?.caret['byte-column'] || !at.caret.file.startsWith('program.') || !TO_INT.test(message)) return [];
    const span = { from: offsetOf(at.start ?? at.caret, 0), to: offsetOf(at.finish ?? at.caret, 1) };
    return span.from < span.to ? [valueAt(tree, span)] : [];
  });
}
