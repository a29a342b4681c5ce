// What `controls="full"` adds: the header, and the three screens around the picture.
import { html, nothing, type TemplateResult } from 'lit-html';
import { loadSharedEngine } from '../../core/binary.js';
import { hasJudge, LABS } from '../../core/labs.js';
import { isConsole } from '../../labs/console.js';
import { problems } from '../../labs/problems.js';
import { button, icon } from '../../shell/controls.js';
import type { lazy, Made } from '../../shell/lazy.js';
import { pending } from '../../shell/load-errors.js';
import type { Input } from '../../shell/panels/input.js';
import { modesOf } from '../../shell/settings.js';
import type { Markup, Panel, Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import { Explore } from '../explore/explore.js';
import { HistoryList } from '../history/list.js';
import { ProblemDialog } from '../problem/dialog.js';
import { SubjectFollower } from '../share/subject.js';
import { Navigator } from './navigator.js';
import styles from './page.css';
import { languageButton, themeButton } from './preferences.js';
import { pageWords } from './words.js';

const icons = {
  logo: 'M3 3h14v14H3zM8 8h4v4H8z',
  share: 'M10 13V3M6.5 6.5L10 3l3.5 3.5M4 11v6h12v-6',
};

export class Page implements Panel {
  readonly explore;
  readonly #navigator;
  readonly #historyList;
  readonly #problem;
  #debug: Made<'judge', 'DebugScreen'> | undefined;
  #share: Made<'share', 'ShareDialog'> | undefined;
  #wantsShare = false;
  /** A judge's console text that was pasted as input, on its way to the Debug screen. */
  #console: string | undefined;
  #scrolled = '';

  constructor(
    private readonly shell: Shell,
    private readonly input: Input,
    private readonly loaders: Pick<typeof lazy, 'judge' | 'share'>,
  ) {
    adoptStyles(shell.root, styles);
    this.#navigator = shell.mount(new Navigator(shell));
    this.#historyList = shell.mount(new HistoryList(shell, this.#navigator));
    this.explore = shell.mount(new Explore(shell, input, this.#navigator));
    this.#problem = shell.mount(new ProblemDialog(shell));
    shell.mount(new SubjectFollower(shell));
    input.intercept = (pasted) => {
      if (!shell.settings.mode || !hasJudge(shell.figure.lab) || !isConsole(pasted)) return false;
      this.#console = pasted;
      this.#navigator.showScreen('debug');
      shell.update();
      return true;
    };
  }

  update(): void {
    const { shell } = this;
    const debugging = shell.settings.mode === 'debug';
    const engine = (debugging || this.#wantsShare) && shell.loads.want(loadSharedEngine);
    const judge = debugging ? shell.loads.want(this.loaders.judge) : undefined;
    if (judge && engine) {
      this.#debug ??= shell.mount(new judge.DebugScreen(shell, engine, this.#navigator));
      if (this.#console) this.#debug.take(this.#console);
      this.#console = undefined;
    }
    const share = this.#wantsShare && shell.loads.want(this.loaders.share);
    if (share && engine) {
      this.#share ??= shell.mount(new share.ShareDialog(shell, engine));
      this.#share.open(debugging ? (shell.figure.status.keys.code ?? judge?.savedProgram(shell)) : undefined);
      this.#wantsShare = false;
    }
  }

  /** Another lab or screen is another page, and starts at its top. */
  measure(): void {
    const { root, figure, settings } = this.shell;
    const screen = `${figure.lab} ${settings.mode}`;
    if (screen === this.#scrolled) return;
    this.#scrolled = screen;
    for (const scroller of root.querySelectorAll('.screen, .side')) scroller.scrollTo(0, 0);
    const tab = root.querySelector<HTMLElement>('.labs [aria-pressed=true]');
    tab?.parentElement?.scrollTo(tab.offsetLeft - tab.parentElement.offsetLeft, 0);
  }

  header(): TemplateResult {
    const { figure, settings } = this.shell;
    const { language } = settings;
    const text = pageWords[language];
    const labs = LABS.map((lab) =>
      button(problems[lab].words[language].tab, () => this.#navigator.showLab(lab), { pressed: lab === figure.lab }),
    );
    const screens = modesOf(figure.lab).map((mode) =>
      button(text.modes[mode], () => this.#navigator.showScreen(mode), {
        pressed: mode === settings.mode,
        disabled: !figure.lab,
      }),
    );
    return html`<div class="header">
      <span class="brand">${icon(icons.logo)}<span>Lattice Lab</span></span>
      <div class="tabs labs" role="group" aria-label=${text.labs}>${labs}</div>
      ${this.#problem.button()}
      <div class="screens" role="group" aria-label=${text.screens}>${screens}</div>
      <div class="settings">
        ${languageButton(this.shell)}${this.shell.box.wide ? themeButton(this.shell) : nothing}
        ${button(text.share, () => this.#openShare(), { icon: icons.share, labelled: true, class: 'share' })}
      </div>
      ${this.#problem.view()}${this.#historyList.view()}${this.#share?.view()}${this.#wantsShare && !this.shell.loads.problem(this.loaders.share) ? html`<div class="coming">${pending(this.shell, this.loaders.share)}</div>` : nothing}
    </div>`;
  }

  /** What stands beside the picture in Explore and Debug. */
  screen(): Markup {
    const { shell } = this;
    const { settings, figure } = shell;
    if (!figure.lab) return nothing;
    if (settings.mode === 'explore') return this.explore.side(figure.lab);
    return this.#debug?.view(this.input) ?? html`<div class="side">${pending(shell, this.loaders.judge)}</div>`;
  }

  #openShare(): void {
    const { figure, notices, settings } = this.shell;
    figure.endEdit();
    this.#wantsShare = (figure.solved || !!figure.status.task) && figure.errors.length === 0;
    this.shell.update();
    if (!this.#wantsShare) notices.tell(pageWords[settings.language].cannotShare, 2);
  }
}
