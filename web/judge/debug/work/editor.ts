// The editor, with one tab for code and one for a pasted output. Each paste goes to the tab that it belongs in.
import { undo, undoDepth } from '@codemirror/commands';
import { EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, placeholder } from '@codemirror/view';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { codeStyles } from '../../../app/code/listing.js';
import { TextEditor } from '../../../app/editor/text.js';
import { historyButton } from '../../../app/history/list.js';
import { LANGUAGES, languageOfFile } from '../../../labs/language-table.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../../labs/languages.js';
import { button } from '../../../shell/controls.js';
import { readFile } from '../../../shell/files.js';
import type { Markup, Shell } from '../../../shell/shell.js';
import { adoptStyles } from '../../../shell/styles/adopt.js';
import { unfenced } from '../../search/other-language.js';
import { debugWords } from '../words.js';
import type { Documents } from './documents.js';
import styles from './editor.css';
import { followLine, type LineNotes, showLineNotes } from './line-notes.js';
import { type Kind, kindOf } from './recognise.js';
import { codeTyping, loadSyntax } from './typing.js';

/** A phone's keyboard pastes as if it typed, and no word that it types is this long. */
const LEAST_PASTE = 12;
const MOST_FILE_MIB = 32;

const icons = {
  undo: 'M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  clear: 'M4 6h12M8 6V4h4v2M6 6l1 11h6l1-11',
};

interface Output {
  readonly output: string;
  readonly prompt: string;
  take(text: string): void;
}

/** Sees a paste or file before the editor does, and returns whether it has taken it. */
type Intercept = (text: string) => boolean;

export class Editor {
  readonly #fields: Record<Kind, TextEditor>;
  #notes: LineNotes | undefined;
  /** Counts the texts that have been marked. */
  #judgedTexts = 0;
  /** The judged line to bring into view, once the editor is on the page. */
  #sought: number | undefined;

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'loads' | 'mount' | 'notices' | 'root' | 'settings' | 'update'>,
    private readonly documents: Documents,
    private readonly check: Output,
    private readonly intercept: Intercept,
    /** Sees each whole text that `intercept` has left, and takes it if it is an input. */
    private readonly takeInput: Intercept,
  ) {
    adoptStyles(shell.root, codeStyles);
    adoptStyles(shell.root, styles);
    const write = (text: string) => documents.write(text);
    this.#fields = {
      code: shell.mount(new TextEditor(shell.root, write, [codeTyping, this.#routePastes('code')])),
      output: shell.mount(new TextEditor(shell.root, (text) => check.take(text), this.#routePastes('output'))),
    };
  }

  /** Replaces the program or the output with a whole text. History keeps the old one. */
  take(text: string, kind = kindOf(text, true) ?? this.documents.shown, language?: CodeLanguage): void {
    const { documents, shell } = this;
    if (this.intercept(text) || (!language && this.takeInput(text))) return;
    documents.endRun();
    const fenced = kind === 'code' ? unfenced(text) : undefined;
    if (fenced) documents.write(fenced.source, fenced.language);
    else if (kind === 'output') {
      documents.dropLink();
      this.check.take(text);
    } else documents.write(text.replace(/\r\n?/g, '\n'), language);
    documents.show(kind);
    shell.update();
  }

  async open(file: File): Promise<void> {
    const { notices, settings } = this.shell;
    const text = debugWords[settings.language];
    const language = languageOfFile(file.name);
    if (file.size > MOST_FILE_MIB * 2 ** 20) return notices.tell(text.fileTooLong(MOST_FILE_MIB), 3);
    const content = await readFile(file).catch(() => undefined);
    // An output may hold NUL, by mistake; but no text holds both that and bytes that cannot be decoded.
    if (!content || (content.includes('\0') && content.includes('\ufffd'))) return notices.tell(text.notText, 3);
    this.take(content, language && 'code', language);
  }

  show(notes: LineNotes | undefined): void {
    const { figure, settings, loads } = this.shell;
    const { documents } = this;
    const text = debugWords[settings.language];
    const { lab = '' } = figure;
    const { language, source } = documents.code;
    const named = (label: string, prompt: string): Extension => [
      placeholder(prompt),
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ];
    const syntax = source ? loads.want(loadSyntax[language]) : undefined;
    if (notes?.source !== this.#notes?.source) this.#judgedTexts++;
    const look = JSON.stringify([settings.language, syntax?.name, notes?.places, this.#judgedTexts]);
    const extensions = () => [named(text.labels.code, text.prompt), syntax ?? [], notes ? showLineNotes(notes) : []];
    const { code, output } = this.#fields;
    // The reader's own program is shown first, so that Undo leads back to it from a link's program.
    if (documents.link && code.document !== lab) code.show(lab, documents.own.source, '', extensions);
    code.show(lab, source, look, extensions);
    const { prompt } = this.check;
    output.show(lab, this.check.output, prompt, () => named(text.labels.output, prompt));
    this.#notes = notes;
  }

  /** Scrolls the editor to a line of the text that was judged. */
  seek(line: number): void {
    this.#sought = line;
    this.shell.update();
  }

  measure(): void {
    const { view } = this.#fields.code;
    const { doc } = view.state;
    // A field that has been off the page has lost its scrolling.
    if (!view.dom.isConnected) this.#sought = this.#notes?.places[0]?.line;
    if (!view.dom.isConnected || !this.#sought) return;
    const line = this.#notes && followLine(this.#notes.source, doc.toString(), this.#sought);
    this.#sought = undefined;
    if (line) this.#fields.code.reveal(line);
  }

  view(): TemplateResult {
    const { documents } = this;
    const { settings, root } = this.shell;
    const text = debugWords[settings.language];
    const kind = documents.shown;
    const { view, element } = this.#fields[kind];
    const empty = view.state.doc.length === 0;
    const tab = (name: Kind) => button(text.tabs[name], () => documents.show(name), { pressed: name === kind });
    const pick = () => root.querySelector<HTMLInputElement>('.work [type=file]')?.click();
    const onFile = ({ target }: Event) => {
      const picker = target as HTMLInputElement;
      const [file] = picker.files ?? [];
      if (file) this.open(file);
      picker.value = '';
    };
    const offers = html`<div class="offers">
      ${button(text.paste, () => this.#paste(), { class: 'outlined' })}
      ${button(text.file, pick, { class: 'outlined' })}
      ${kind === 'code' ? button(text.starter, () => documents.start(), { class: 'outlined' }) : nothing}
    </div>`;
    return html`<div class="work ${kind}">
      <div class="heading">
        <div class="tabs" role="group" aria-label=${text.shown}>${tab('code')}${tab('output')}</div>
        ${kind === 'code' ? this.#languages() : nothing}
        ${historyButton(this.shell, { iconOnly: true })}
        ${button(text.undo, () => undo(view), { icon: icons.undo, disabled: undoDepth(view.state) === 0 })}
        ${button(text.clear, () => this.take('', kind), { icon: icons.clear, disabled: empty })}
        <input type="file" hidden @change=${onFile} />
      </div>
      ${this.#linkNote()}
      <div class="sheet"><div class="editor">${element}</div>${empty ? offers : nothing}</div>
    </div>`;
  }

  #languages(): TemplateResult {
    const { code, foreign } = this.documents;
    const onChange = ({ target }: Event) => {
      const chosen = CODE_LANGUAGES[(target as HTMLSelectElement).selectedIndex];
      if (chosen) this.documents.choose(chosen);
    };
    return html`<select aria-label=${debugWords[this.shell.settings.language].language} @change=${onChange}>
      ${CODE_LANGUAGES.map((name) => html`<option value=${name} .selected=${live(!foreign && name === code.language)}>${LANGUAGES[name].name}</option>`)}
      ${foreign ? html`<option disabled .selected=${live(true)}>${foreign}</option>` : nothing}
    </select>`;
  }

  #linkNote(): Markup {
    const { documents } = this;
    const text = debugWords[this.shell.settings.language];
    if (!documents.link) return nothing;
    if (documents.link === 'damaged') return html`<p class="linked error" role="alert">${text.damagedLink}</p>`;
    return html`<p class="linked">${text.linked}</p>`;
  }

  async #paste(): Promise<void> {
    const { notices, settings } = this.shell;
    const pasted = await navigator.clipboard?.readText?.().catch(() => undefined);
    if (pasted?.trim()) return this.take(pasted);
    this.#fields[this.documents.shown].view.focus();
    notices.tell(debugWords[settings.language].pasteByHand, 3);
  }

  /** Sends a paste that belongs in the other tab there. */
  #routePastes(own: Kind): Extension {
    return EditorState.transactionFilter.of((edit: Transaction) => {
      if (!edit.docChanged) return edit;
      let inserted = '';
      edit.changes.iterChanges((_from, _to, _newFrom, _newTo, text) => {
        inserted += text.toString();
      });
      const pasted = edit.isUserEvent('input.paste') || inserted.trim().length >= LEAST_PASTE;
      const keepsText = edit.newDoc.length > inserted.length;
      const whole = pasted && (!keepsText || edit.newDoc.toString().trim() === inserted.trim());
      if (edit.changes.length > 0 && !keepsText) this.documents.endRun();
      if (!pasted || !edit.isUserEvent('input')) return edit;
      if (this.intercept(inserted)) return [];
      const kind = kindOf(inserted, whole);
      if ((whole || kind === 'output') && this.takeInput(inserted)) return [];
      if (whole && own === 'code' && kind !== 'output' && unfenced(inserted)) {
        queueMicrotask(() => this.take(inserted, own));
        // The new program would otherwise stay selected, and the next key would erase it.
        return { selection: { anchor: edit.startState.doc.length } };
      }
      if (!kind || kind === own) return edit;
      queueMicrotask(() => {
        const { notices, settings, root } = this.shell;
        const focused = this.#fields[own].view.dom.contains(root.activeElement);
        this.take(inserted, kind);
        notices.tell(debugWords[settings.language].sorted[kind], 2);
        if (focused) requestAnimationFrame(() => this.#fields[kind].view.focus());
      });
      return [];
    });
  }
}
