// Defines <lattice-lab>. On a server, or a second time, it does nothing.
import type { LatticeError } from '../core/errors.js';
import type { JudgeRequest, Reach, Report, Verdict } from '../judge/public-types.js';
import type { CodeLanguage } from '../labs/languages.js';
import { LatticeLab } from '../shell/element.js';

export type { CodeLanguage, JudgeRequest, LatticeError, Reach, Report, Verdict };

export interface LatticeLabEvents extends Omit<HTMLElementEventMap, 'error'> {
  error: CustomEvent<LatticeError>;
  point: CustomEvent<{ text: string; say?: string } & Partial<Record<string, string>>>;
  attempt: CustomEvent<{ correct: boolean }>;
}

/** Its attributes are a link's keys, plus `link`, `inherit`, `loading` and `standalone`. See docs/element.md. */
export interface LatticeLabElement extends Omit<HTMLElement, 'addEventListener'> {
  /** Resolves once the picture, the answer or error, and the text are in place. Each change renews it. */
  readonly ready: Promise<void>;
  /** The state as a link, without the `#`. */
  link: string;
  /** The judge's text; null while the input is bad, the work is unfinished or the text is past its limit. */
  readonly answer: string | null;
  /**
   * Judges a program for the figure's lab, and leaves the figure as it is. It fetches the language's runtime without
   * asking. Where there is no verdict it rejects with the code `no-runtime`, `unsupported` or `load-failed`.
   */
  judge(request: JudgeRequest): Promise<Report>;
  addEventListener: (<Name extends keyof LatticeLabEvents>(
    type: Name,
    listener: (event: LatticeLabEvents[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];
}

declare global {
  interface HTMLElementTagNameMap {
    'lattice-lab': LatticeLabElement;
  }
}

if (typeof customElements !== 'undefined' && !customElements.get('lattice-lab')) {
  customElements.define('lattice-lab', LatticeLab);
}
