// What the author chooses for a picture file: its caption, its size and, at a step, which steps it shows and what it says of them.
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyIn } from '../../core/link.js';
import type { PictureOptions } from '../../core/picture.js';
import type { StepPosition } from '../../core/steps.js';
import { lessons } from '../../labs/lessons.js';
import type { Markup, Shell } from '../../shell/shell.js';
import { choice } from '../explore/fields.js';
import { fittedToClip } from '../export/layout.js';
import type { StepPart } from '../export/step-caption.js';
import { readDraft, saveDraft } from './draft.js';
import { checkboxes, textField } from './fields.js';
import { shareWords } from './words.js';

const SIZES = ['800x600', '1600x1200', '1200x1200', '2400x1260', '3200x2400'];
const STEP_COUNTS = [1n, 2n, 3n, 4n];

export interface PictureRequest extends PictureOptions {
  /** The steps that stand side by side, if there are several. */
  steps?: string[] | undefined;
  /** What is written under each step. */
  parts?: StepPart[];
  /** The author's caption. Steps that stand side by side have none, since it would be repeated under each. */
  ownCaption?: string;
}

/** Options for a picture at double density, in as much of `room` as the link's crop needs. */
export function sharpOptions(link: string, room: [width: number, height: number] = [800, 600]): PictureOptions {
  const [width, height] = fittedToClip(link, ...room);
  return { width: width * 2, height: height * 2, scale: 2 };
}

/** The core writes every step as `chapter.k`. */
function stepIn(link: string): StepPosition | undefined {
  const [, chapter, k] = /^(\w+)\.(\d+)$/.exec(keyIn(link, 'step') ?? '') ?? [];
  return chapter && k ? { chapter, k: BigInt(k) } : undefined;
}

export class PictureChoices {
  /** The size that the author chose, or empty for the usual one. */
  #size = '';
  #stepCount = 1;
  #parts: StepPart[] = ['sentence', 'formula', 'calls'];

  constructor(private readonly shell: Pick<Shell, 'figure' | 'settings' | 'store' | 'update'>) {}

  request(link: string): PictureRequest {
    const numbers = this.#runs(link).slice(0, this.#stepCount).at(-1) ?? [];
    const steps = numbers.length > 1 ? numbers.map((k) => `${stepIn(link)?.chapter}.${k}`) : undefined;
    const [width = 800, height = 600] = this.#size.split('x').map(Number);
    const size = this.#size
      ? { width, height, scale: Math.max(1, Math.min(width / 800, height / 600)) }
      : sharpOptions(link);
    const { lab } = this.shell.figure;
    const ownCaption = lab && !steps ? readDraft(this.shell, lab).caption.trim() : '';
    return { ...size, steps, parts: this.#parts, ownCaption };
  }

  view(link: string): TemplateResult {
    const { width, height } = sharpOptions(link);
    const usual = `${width}x${height}`;
    const sizes = [...new Set([...SIZES, usual])].map((size): [string, string] => [size, size.replace('x', ' × ')]);
    const resize = (size: string) => {
      this.#size = size === usual ? '' : size;
      this.shell.update();
    };
    return html`${this.#captionField(link)}${this.#stepChoices(link)}${choice(shareWords[this.shell.settings.language].size, sizes, this.#size || usual, resize)}`;
  }

  /** A picture has the same caption as the figure's web page and embed. */
  #captionField(link: string): Markup {
    const { shell } = this;
    const { lab } = shell.figure;
    if (!lab || this.request(link).steps) return nothing;
    const draft = readDraft(shell, lab);
    return textField(shareWords[shell.settings.language].caption, draft.caption, (caption) => {
      saveDraft(shell, lab, { ...draft, caption });
      shell.update();
    });
  }

  /** The runs of one to four steps on offer. Each starts at the present step, or as near it as the chapter's end allows. */
  #runs(link: string): bigint[][] {
    const step = stepIn(link);
    if (!step) return [];
    const chapter = this.shell.figure.session.chapters().find(({ name }) => name === step.chapter);
    const [k, length] = [step.k, BigInt(chapter?.length ?? 0)];
    return STEP_COUNTS.filter((count) => count <= length).map((count) => {
      const first = k + count - 1n <= length ? k : length - count + 1n;
      return Array.from({ length: Number(count) }, (_, index) => first + BigInt(index));
    });
  }

  #stepChoices(link: string): Markup {
    const { lab } = this.shell.figure;
    if (!lab || !stepIn(link)) return nothing;
    const text = shareWords[this.shell.settings.language];
    const steps = Object.values(lessons[lab].steps);
    const has: Record<StepPart, boolean> = {
      sentence: true,
      formula: steps.some(({ formula, algebra }) => formula ?? algebra),
      calls: steps.some(({ stack }) => stack),
    };
    const all = Object.keys(has) as StepPart[];
    const parts = all.flatMap((part): [StepPart, string][] => (has[part] ? [[part, text.stepParts[part]]] : []));
    const toggle = (_: StepPart[], switched: StepPart) => {
      this.#parts = all.filter((part) => this.#parts.includes(part) !== (part === switched));
      this.shell.update();
    };
    const runs = this.#runs(link).map((run): [string, string] => [
      String(run.length),
      text.steps(String(run[0]), String(run.at(-1))),
    ]);
    const setCount = (count: string) => {
      this.#stepCount = Number(count);
      this.shell.update();
    };
    const withheld = keyIn(link, 'show')?.includes('answer') === false && steps.some(({ givesAnswer }) => givesAnswer);
    return html`${checkboxes(text.underStep, parts, this.#parts, toggle)}
      ${withheld ? html`<p class="note">${text.wordsWithheld}</p>` : nothing}
      ${runs.length > 1 ? choice(text.stepCount, runs, String(Math.min(this.#stepCount, runs.length)), setCount) : nothing}`;
  }
}
