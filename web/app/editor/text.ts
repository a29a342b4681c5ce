// A CodeMirror field for text that is the learner's own, and not the figure's. It has its own undo.
import { history, historyKeymap } from '@codemirror/commands';
import { Compartment, type Extension, Transaction } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { changeBetween, isEdit, makeEditorView } from './codemirror.js';

export class TextEditor {
  readonly view: EditorView;
  readonly #history = new Compartment();
  readonly #look = new Compartment();
  #shown = { document: '', text: '', look: '' };

  constructor(root: ShadowRoot, onEdit: (text: string) => void, extensions: Extension = []) {
    this.view = makeEditorView(root, [
      extensions,
      this.#history.of(history()),
      this.#look.of([]),
      keymap.of(historyKeymap),
      EditorView.contentAttributes.of({ tabindex: '0' }),
      EditorView.updateListener.of((update) => {
        if (!isEdit(update)) return;
        this.#shown.text = update.state.doc.toString();
        onEdit(this.#shown.text);
      }),
    ]);
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get document(): string {
    return this.#shown.document;
  }

  /** Undo does not reach from one `document` into another. `extensions` is asked for when `look` has changed. */
  show(document: string, text: string, look: string, extensions: () => Extension): void {
    const { view } = this;
    const shown = this.#shown;
    const another = document !== shown.document;
    this.#shown = { document, text, look };
    if (another) view.dispatch({ effects: this.#history.reconfigure([]) });
    if (text !== shown.text)
      view.dispatch(changeBetween(view.state.doc.toString(), text.replace(/\r\n?/g, '\n')), {
        annotations: Transaction.userEvent.of('set'),
      });
    if (another) view.dispatch({ effects: this.#history.reconfigure(history()) });
    if (look !== shown.look) view.dispatch({ effects: this.#look.reconfigure(extensions()) });
  }

  /** Scrolls only the field: CodeMirror's own scrolling would move the page too. Heights out of sight are guesses at first. */
  reveal(line: number, passes = 3): void {
    const { view } = this;
    view.requestMeasure({
      read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
      write: ({ top, height }) => {
        const { scrollTop, clientHeight } = view.scrollDOM;
        const margin = view.defaultLineHeight;
        if (top < scrollTop || top + height + margin > scrollTop + clientHeight)
          view.scrollDOM.scrollTop = top - Math.max(0, (clientHeight - height) / 2);
        if (passes > 1) requestAnimationFrame(() => this.reveal(line, passes - 1));
      },
    });
  }

  destroy(): void {
    this.view.destroy();
  }
}
