// What every CodeMirror field here shares. It loads only when one is needed.
import { standardKeymap } from '@codemirror/commands';
import { Annotation, EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, type ViewUpdate } from '@codemirror/view';
import { adoptStyles } from '../../shell/styles/adopt.js';
import styles from './codemirror.css';

/** Marks a change that the figure made, and not the reader. */
const shown = Annotation.define<true>();

export const isEdit = ({ docChanged, transactions }: ViewUpdate): boolean =>
  docChanged && !transactions.some((transaction) => transaction.annotation(shown));

export function makeEditorView(root: ShadowRoot, extensions: Extension): EditorView {
  adoptStyles(root, styles);
  const state = EditorState.create({ extensions: [extensions, highlightSpecialChars(), keymap.of(standardKeymap)] });
  return new EditorView({ root, state });
}

/** The least change that turns one text into another, so that the cursor and the scrolling stay where they can. */
export function changeBetween(old: string, text: string): TransactionSpec {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
  const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
  return { changes, annotations: shown.of(true) };
}
