// What the input panel asks of the field that holds its text: a plain one at first, and CodeMirror once that is needed.

/** What the gutter shows beside a line. */
export interface GutterRow {
  label: string;
  /** Class names: `bad`, `picked`. */
  kind: string;
  colour: string;
}

export interface FieldState {
  text: string;
  /** Where a paste has left the cursor. */
  cursor?: number;
  placeholder: string;
  invalid: boolean;
  /** Absent for an input that is one value. Lines count from 1. */
  gutter?(line: number): GutterRow;
  /** The stretches of the text that the parser skipped. */
  skipped: [from: number, to: number][];
}

export interface FieldEvents {
  /** `ends` is set if this keystroke starts a new step for Undo, and `whole` if all of the text was selected. */
  typed(text: string, ends: boolean, whole: boolean): void;
  pasted(text: string, from: number, to: number): void;
  /** The cursor has moved. `line` is given after a click, ↑ or ↓, which pick the row on that line. */
  moved(line?: number): void;
  left(): void;
}

export interface Field {
  readonly element: HTMLElement;
  show(state: FieldState): void;
  focus(): void;
}

/** A phone's keyboard pastes by inserting, so several characters at once are a paste unless they are being composed. */
export const isPaste = (inserted: string, composing: boolean): boolean =>
  !composing && /\S.*\s.*\S|[[{].*[\]}]/s.test(inserted);

export const FIELD_ATTRIBUTES = {
  id: 'input',
  spellcheck: 'false',
  autocapitalize: 'off',
  autocomplete: 'off',
  autocorrect: 'off',
  'aria-labelledby': 'input-title',
  'aria-describedby': 'messages',
};
