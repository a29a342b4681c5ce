// The share panel's preview and files. Each is made in slices, and dropped when it is no longer wanted.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import { faultIn, LatticeError } from '../../core/errors.js';
import { wordFault } from '../../core/messages.js';
import type { PictureOptions } from '../../core/picture.js';
import { button } from '../../shell/controls.js';
import type { Shell } from '../../shell/shell.js';
import { download } from '../export/download.js';
import { exportFile, type Format } from '../export/files.js';
import { letter } from '../export/lettering.js';
import { shareWords } from './words.js';

const SLICE_MS = 12;

/** A GIF is many pictures, and stays at about this many pixels across. */
const GIF_WIDTH = 800;

const shrunk = ({ width, height, scale = 1 }: PictureOptions, most: number): PictureOptions => {
  const factor = Math.min(1, most / width);
  return {
    width: Math.round(width * factor),
    height: Math.round(height * factor),
    scale: Math.max(0.5, scale * factor),
  };
};

export class Pictures {
  #preview = { of: '', address: '', job: new AbortController() };
  /** The files that are being made, each of which goes on until it is saved or cancelled. */
  readonly #saving = new Map<Format, { job: AbortController; fraction: number }>();
  #saved: Format = 'png';

  constructor(
    private readonly shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'update'>,
    private readonly engine: Engine,
  ) {}

  /** The format of the file that is being saved, or else of the last one. */
  get format(): Format {
    return [...this.#saving.keys()].at(-1) ?? this.#saved;
  }

  dropPreview(): void {
    this.#preview.job.abort();
    this.#preview = { ...this.#preview, of: '', address: '' };
  }

  destroy(): void {
    this.dropPreview();
    for (const { job } of this.#saving.values()) job.abort();
  }

  wantPreview(link: string, options: PictureOptions): void {
    const of = `${options.width} ${options.height} ${link}`;
    if (of !== this.#preview.of) {
      this.#preview.job.abort();
      const preview = { of, address: this.#preview.address, job: new AbortController() };
      this.#preview = preview;
      this.#make(link, 'png', shrunk(options, 1600), preview.job.signal).then(
        (file) => {
          const reader = new FileReader();
          reader.onload = () => {
            preview.address = String(reader.result);
            this.shell.update();
          };
          reader.readAsDataURL(file);
        },
        (error) => this.#report(error),
      );
    }
  }

  /** A real image with a data address, which a long press can save even in a chat app's browser. */
  preview(options: PictureOptions, title: string): TemplateResult {
    const { address } = this.#preview;
    return html`<div class="shot" .style=${`aspect-ratio: ${options.width} / ${options.height}`}>${address ? html`<img src=${address} alt=${title} />` : nothing}</div>`;
  }

  progress(): TemplateResult[] {
    const text = shareWords[this.shell.settings.language];
    return [...this.#saving].map(
      ([format, { job, fraction }]) =>
        html`<div class="saving">${format.toUpperCase()}<progress value=${fraction} aria-label=${text.exporting}></progress>${button(text.cancel, () => job.abort())}</div>`,
    );
  }

  async save(link: string, format: Format, options: PictureOptions): Promise<void> {
    if (this.#saving.has(format)) return this.shell.notices.tell(shareWords[this.shell.settings.language].exporting);
    const name = `${this.shell.figure.lab}.${format}`;
    const saving = { job: new AbortController(), fraction: 0 };
    this.#saving.set(format, saving);
    this.shell.update();
    try {
      const file = await this.#make(
        link,
        format,
        format === 'gif' ? shrunk(options, GIF_WIDTH) : options,
        saving.job.signal,
        (fraction) => {
          saving.fraction = fraction;
          this.shell.update();
        },
      );
      download(file, name);
      this.#saved = format;
    } catch (error) {
      this.#report(error);
    }
    this.#saving.delete(format);
    this.shell.update();
  }

  async copy(link: string, options: PictureOptions): Promise<void> {
    try {
      // Safari allows the write only if it starts within the click, so the picture is handed over as a promise.
      await navigator.clipboard.write([
        new ClipboardItem({ 'image/png': this.#make(link, 'png', options, new AbortController().signal) }),
      ]);
      this.shell.notices.tell(this.shell.settings.text.copied);
    } catch {
      this.shell.notices.tell(shareWords[this.shell.settings.language].saveByHand, 4);
    }
  }

  async #make(
    link: string,
    format: Format,
    options: PictureOptions,
    signal: AbortSignal,
    onProgress?: (fraction: number) => void,
  ): Promise<Blob> {
    let until = 0;
    const pause = async (fraction: number) => {
      if (performance.now() < until) return;
      onProgress?.(fraction);
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      until = performance.now() + SLICE_MS;
    };
    await pause(0);
    return exportFile(this.engine, link, format, { ...options, letter }, pause);
  }

  #report(error: unknown): void {
    if (error instanceof LatticeError)
      this.shell.notices.tell(wordFault(faultIn(error), this.shell.settings.language), 4);
    else if ((error as Error).name !== 'AbortError')
      this.shell.notices.tell(shareWords[this.shell.settings.language].failed, 4);
  }
}
