// The input of a lab that takes rows, in CodeMirror, which lays out only the lines in view.
import { insertNewline } from '@codemirror/commands';
import { Compartment, RangeSet } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutter, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import {
  FIELD_ATTRIBUTES,
  type Field,
  type FieldEvents,
  type FieldState,
  type GutterRow,
  isPaste,
} from '../../shell/editor/field.js';
import { changeBetween, isEdit, makeEditorView } from './codemirror.js';

const SKIPPED = Decoration.mark({ class: 'skipped' });

class RowMarker extends GutterMarker {
  constructor(private readonly row: GutterRow) {
    super();
  }

  override eq({ row }: RowMarker): boolean {
    return JSON.stringify(row) === JSON.stringify(this.row);
  }

  override toDOM(): Node {
    const cell = document.createElement('div');
    cell.className = `row ${this.row.kind}`;
    cell.textContent = this.row.label;
    cell.style.setProperty('--swatch', this.row.colour);
    return cell;
  }
}

export class RowsField implements Field {
  readonly element: HTMLElement;
  readonly #view: EditorView;
  readonly #look = new Compartment();
  #state: FieldState | undefined;
  #shown = '';
  /** The last key was ↑ or ↓. */
  #vertical = false;

  constructor(
    root: ShadowRoot,
    private readonly events: FieldEvents,
  ) {
    const paste = (text: string, { from, to }: { from: number; to: number }) => {
      events.pasted(text, from, to);
      return true;
    };
    this.#view = makeEditorView(root, [
      this.#look.of([]),
      keymap.of([{ key: 'Enter', run: insertNewline, shift: insertNewline }]),
      gutter({
        class: 'gutter',
        lineMarker: ({ state }, { from }) => {
          const row = this.#state?.gutter?.(state.doc.lineAt(from).number);
          return row ? new RowMarker(row) : null;
        },
        lineMarkerChange: ({ transactions }) => transactions.some(({ reconfigured }) => reconfigured),
      }),
      EditorView.domEventObservers({
        keydown: ({ key }) => {
          this.#vertical = /^Arrow(Up|Down)$/.test(key);
        },
      }),
      EditorView.domEventHandlers({
        paste: (event, view) => paste(event.clipboardData?.getData('text') ?? '', view.state.selection.main),
        blur: () => events.left(),
      }),
      EditorView.inputHandler.of(
        (view, from, to, text) => isPaste(text, view.compositionStarted) && paste(text, { from, to }),
      ),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
    ]);
    this.element = this.#view.dom;
  }

  focus(anchor?: number, head?: number): void {
    const { length } = this.#view.state.doc;
    if (anchor !== undefined)
      this.#view.dispatch({ selection: { anchor: Math.min(anchor, length), head: Math.min(head ?? anchor, length) } });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  show(state: FieldState): void {
    const view = this.#view;
    const { text, cursor, skipped } = state;
    this.#state = state;
    if (text !== this.#shown) view.dispatch(changeBetween(view.state.doc.toString(), text.replace(/\r\n?/g, '\n')));
    this.#shown = text;
    const { length } = view.state.doc;
    const dimmed = skipped
      .filter(([from, to]) => from < to && to <= length)
      .map(([from, to]) => SKIPPED.range(from, to));
    const look = [
      placeholder(state.placeholder),
      EditorView.contentAttributes.of({ ...FIELD_ATTRIBUTES, tabindex: '0', 'aria-invalid': String(state.invalid) }),
      EditorView.decorations.of(RangeSet.of(dimmed, true)),
    ];
    const moved = cursor !== undefined && {
      selection: { anchor: Math.min(cursor, length) },
      scrollIntoView: view.hasFocus,
    };
    view.dispatch({ effects: this.#look.reconfigure(look), ...moved });
  }

  #onUpdate(update: ViewUpdate): void {
    const { state, startState, transactions } = update;
    if (isEdit(update)) {
      this.#shown = state.doc.toString();
      const { from, to } = startState.selection.main;
      const ends = state.doc.lines > startState.doc.lines || from < to;
      this.events.typed(this.#shown, ends, to - from === startState.doc.length);
    } else if (transactions.some((transaction) => transaction.isUserEvent('select'))) {
      const { head, empty } = state.selection.main;
      const picks = this.#vertical || transactions.some((transaction) => transaction.isUserEvent('select.pointer'));
      this.events.moved(empty && picks ? state.doc.lineAt(head).number : undefined);
    }
  }
}
