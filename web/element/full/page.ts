// What `controls="full"` adds: the header, each lab's problem and examples, and the way to the other panels.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { LabName } from '../../core/labs.js';
import type { Fault } from '../../core/status.js';
import { Edit } from '../../generated/exports.js';
import labPanels from '../../generated/labs/panel.js';
import { labProblems, labTexts } from '../../labs/index.js';
import type { LabPanel } from '../../labs/lab.js';
import { answerPanel } from '../answer.js';
import type { Running } from '../app.js';
import { button, icon } from '../controls.js';
import { openFile } from '../editor.js';
import { adoptStyles, parts } from '../lazy.js';
import styles from './page.css';

const panels: Record<LabName, LabPanel> = labPanels;

const icons = {
  logo: 'M3 3h14v14H3zM8 8h4v4H8z',
  theme: 'M10 3a7 7 0 1 0 0 14A7 7 0 0 0 10 3v14M12 4v12M14 5v10',
  share: 'M10 13V3M6.5 6.5L10 3l3.5 3.5M4 11v6h12v-6',
  undo: 'M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9',
  redo: 'M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3',
  file: 'M3 5h5l2 2h7v9H3z',
  clear: 'M4 6h12M8 6V4h4v2M6 6l1 11h6l1-11',
};

const pageText = {
  en: {
    labs: 'Labs',
    other: '한국어',
    theme: 'Switch between light and dark',
    share: 'Share',
    undo: 'Undo',
    redo: 'Redo',
    file: 'Open a file',
    clear: 'Clear',
    examples: 'Examples',
    check: 'Why is my answer wrong?',
    problem: 'The problem',
  },
  ko: {
    labs: '문제',
    other: 'English',
    theme: '밝은 화면과 어두운 화면 전환',
    share: '공유',
    undo: '실행 취소',
    redo: '다시 실행',
    file: '파일 열기',
    clear: '지우기',
    examples: '예제',
    check: '내 답 확인',
    problem: '문제',
  },
};

/** What the check's sticky heading covers. */
const STICKY_PIXELS = 44;

export class Page {
  #sharing = false;
  #checking = false;
  /** Console text that was pasted as input, on its way to the check panel. */
  #console: string | undefined;
  /** Which section was last brought into view. */
  #shown = '';
  #revealed: Fault | undefined;

  constructor(private readonly app: Running) {
    adoptStyles(app.root, styles);
  }

  header(): TemplateResult {
    const { figure, language, theme } = this.app;
    const text = pageText[language];
    const other = language === 'ko' ? 'en' : 'ko';
    const tabs = Object.entries(panels).map(([lab, panel]) =>
      button(panel.text[language].tab, () => (figure.lab ? figure.edit({ lab }) : figure.open(`lab=${lab}`)), {
        pressed: lab === figure.lab,
      }),
    );
    const share = this.#sharing ? this.app.part('share', () => this.#share(false)) : undefined;
    return html`<div class="header">
      <span class="brand">${icon(icons.logo)}<span>Lattice Lab</span></span>
      <div class="tabs" role="group" aria-label=${text.labs}>${tabs}</div>
      <span lang=${other}>${button(text.other, () => figure.edit({ lang: other }), { class: 'language' })}</span>
      ${button(text.theme, () => figure.edit({ theme: theme === 'dark' ? 'light' : 'dark' }), { icon: icons.theme })}
      ${button(text.share, () => this.#share(true), { icon: icons.share, labelled: true, class: 'share', disabled: !figure.solved })}
      ${share && this.app.feature(share.ShareDialog).view(() => this.#share(false))}
    </div>`;
  }

  side(): TemplateResult | typeof nothing {
    const { app } = this;
    const { figure, language } = app;
    if (!figure.lab) return nothing;
    const panel = panels[figure.lab];
    // On a phone the answer comes straight after the input, so that an edit shows in both.
    const narrow = app.shape.includes('narrow');
    const walk = figure.status.step && app.part('walk');
    const check = this.#checking ? app.part('check', () => this.#check(false)) : undefined;
    this.#bringIntoView(walk ? '.solution' : check ? '.checking' : figure.lab);
    this.#revealError(figure.typing ? undefined : figure.report.errors[0]);
    return html`<div class="side">
      <details class="problem" ?open=${!narrow && !app.shape.includes('short')}>
        <summary>${pageText[language].problem}: ${labTexts[figure.lab].words[language].name}</summary>
        <p>${panel.text[language].problem} <a href=${labProblems[figure.lab].source.url} target="_blank" rel="noreferrer">${labProblems[figure.lab].source.name}</a></p>
      </details>
      ${this.#input(figure.lab)}${narrow ? nothing : this.#examples(panel)}${answerPanel(app)}
      ${narrow ? this.#examples(panel) : nothing}${panel.extras?.(app)}
      ${walk ? app.feature(walk.Walk).solution() : nothing}
      <details class="checking" .open=${this.#checking} @toggle=${(event: Event) => this.#check((event.target as HTMLDetailsElement).open)}>
        <summary>${pageText[language].check}</summary>
        ${check && app.feature(check.CheckPanel).view(this.#takeConsole())}
      </details>
    </div>`;
  }

  #input(lab: LabName): TemplateResult {
    const { app } = this;
    const { figure, language } = app;
    const text = pageText[language];
    const onFile = ({ target }: Event) => {
      const picker = target as HTMLInputElement;
      openFile(app, picker.files?.[0]);
      picker.value = '';
    };
    const clear = () => {
      figure.enter('', Edit.byUser);
      app.editor.area.focus();
    };
    // A verdict from Programmers' console holds an output too, which is the check panel's to read.
    const onPaste = (event: ClipboardEvent | InputEvent) => {
      const pasted = ('data' in event ? event.data : event.clipboardData?.getData('text')) ?? '';
      if (!/입력값[\s\S]*실행 결과/.test(pasted)) return;
      event.preventDefault();
      this.#console = pasted;
      this.#check(true);
    };
    return html`<div class="panel input" @paste=${onPaste} @beforeinput=${onPaste}>
      <div class="heading">
        <label class="title" for="input">${labTexts[lab].words[language].input}</label>
        ${button(text.undo, () => figure.act('travel', -1), { icon: icons.undo, disabled: !figure.status.canUndo })}
        ${button(text.redo, () => figure.act('travel', 1), { icon: icons.redo, disabled: !figure.status.canRedo })}
        ${button(text.file, () => app.root.querySelector<HTMLInputElement>('[type=file]')?.click(), { icon: icons.file })}
        ${labTexts[lab].rows ? button(text.clear, clear, { icon: icons.clear }) : nothing}
        <input type="file" hidden @change=${onFile} />
      </div>
      ${app.editor.view(app)}
    </div>`;
  }

  #examples({ examples }: LabPanel): TemplateResult {
    const { figure, language } = this.app;
    return html`<div class="chips" role="group" aria-label=${pageText[language].examples}>
      ${examples.map((example) => button(example[language], () => figure.edit({ view: null, ...example.keys }, Edit.byPasting)))}
    </div>`;
  }

  #takeConsole(): string | undefined {
    const pasted = this.#console;
    this.#console = undefined;
    return pasted;
  }

  #share(open: boolean): void {
    this.#sharing = open;
    this.app.update();
  }

  #check(open: boolean): void {
    const check = this.#checking && !open ? parts.check : undefined;
    if (check) this.app.feature(check.CheckPanel).unmark();
    this.#checking = open;
    this.app.update();
  }

  /** On a phone a new error may lie below the fold. */
  #revealError(fault: Fault | undefined): void {
    if (fault === this.#revealed) return;
    this.#revealed = fault;
    queueMicrotask(() => {
      const [side, error] = ['.side', '#messages .error'].map((part) => this.app.root.querySelector(part));
      const hidden =
        side && error ? error.getBoundingClientRect().bottom + STICKY_PIXELS - side.getBoundingClientRect().bottom : 0;
      if (hidden > 0) side?.scrollBy(0, hidden);
    });
  }

  /** Scrolls only the side panel: scrollIntoView would move the host page too. */
  #bringIntoView(section: string): void {
    if (section === this.#shown) return;
    this.#shown = section;
    queueMicrotask(() => {
      const side = this.app.root.querySelector('.side');
      side?.scrollTo(0, side.querySelector<HTMLElement>(section)?.offsetTop ?? 0);
    });
  }
}
