// What makes a text field a code editor: colours, numbers, indentation, and long lines that wrap under their own start.
import { indentWithTab, toggleComment } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, type Language, syntaxHighlighting } from '@codemirror/language';
import { countColumn, EditorState, type Extension, type Range } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { CODE_LANGUAGES, type CodeLanguage } from '../../../labs/languages.js';
import type { Loader } from '../../../shell/loads.js';
import { pageSupportOf } from '../../run/sandbox/index.js';

/** A grammar with its rules for indenting. `Loads` tells loaders apart by identity, so each is made once. */
export const loadSyntax = Object.fromEntries(
  CODE_LANGUAGES.map((language) => [language, async () => (await pageSupportOf(language)).syntax]),
) as Record<CodeLanguage, Loader<Language>>;

const TAB_SIZE = 4;
/** In columns. Past this, a phone would have no room left for the rest of the line. */
const MOST_HANG = 22;

const hanging = EditorView.decorations.compute(['doc'], ({ doc }) => {
  if (doc.length === 0) return Decoration.none;
  const ranges: Range<Decoration>[] = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const hang = Math.min(countColumn(text, TAB_SIZE, text.search(/\S|$/)) + TAB_SIZE / 2, MOST_HANG);
    // Tab stops are counted from the padding's edge, so with tabs only whole stops keep the columns true.
    const columns = text.startsWith('\t') ? Math.ceil(hang / TAB_SIZE) * TAB_SIZE : hang;
    ranges.push(Decoration.line({ attributes: { style: `--hang: ${columns}ch` } }).range(from));
    from += text.length + 1;
  }
  return Decoration.set(ranges);
});

/** New lines are indented as the program's own are, since Python refuses a mixture. */
const ownIndent = indentUnit.compute(['doc'], ({ doc }) => {
  const [, unit] = /[:{]\s*\n(\t| {2,8})[^\s*]/.exec(doc.sliceString(0, 8000)) ?? [];
  return unit ?? ' '.repeat(TAB_SIZE);
});

export const codeTyping: Extension = [
  lineNumbers(),
  EditorState.tabSize.of(TAB_SIZE),
  EditorView.lineWrapping,
  hanging,
  ownIndent,
  indentOnInput(),
  bracketMatching(),
  syntaxHighlighting(classHighlighter),
  // CodeMirror lets Tab leave the field after Escape.
  keymap.of([indentWithTab, { key: 'Mod-/', run: toggleComment }]),
];
