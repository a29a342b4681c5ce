// The share panel's preview and files. Each is made in slices, and dropped when it is no longer wanted.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Engine } from '../../core/engine.js';
import { faultIn, LatticeError } from '../../core/errors.js';
import { wordFault } from '../../core/messages.js';
import type { PictureOptions } from '../../core/picture.js';
import { button } from '../../shell/controls.js';
import type { Shell } from '../../shell/shell.js';
import { choice } from '../explore/fields.js';
import { download } from '../export/download.js';
import { exportFile, type Format } from '../export/files.js';
import { fittedToClip } from '../export/layout.js';
import { letter } from '../export/lettering.js';
import { shareWords } from './words.js';

const SLICE_MS = 12;
const SIZES = ['800x600', '1600x1200', '1200x1200', '2400x1260', '3200x2400'];

/** Options for a picture at double density, in as much of `room` as the link's crop needs. */
function sharpOptions(link: string, room: [width: number, height: number] = [800, 600]): PictureOptions {
  const [width, height] = fittedToClip(link, ...room);
  return { width: width * 2, height: height * 2, scale: 2 };
}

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
  /** The size that the author chose, or empty for the usual one. */
  #size = '';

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

  wantPreview(link: string): void {
    const options = this.#options(link);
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
  preview(link: string, title: string): TemplateResult {
    const options = this.#options(link);
    const { address } = this.#preview;
    return html`<div class="shot" .style=${`aspect-ratio: ${options.width} / ${options.height}`}>${address ? html`<img src=${address} alt=${title} />` : nothing}</div>`;
  }

  /** All that Picture offers besides its main action, which saves a PNG. */
  choices(link: string): TemplateResult {
    const text = shareWords[this.shell.settings.language];
    const { width, height } = sharpOptions(link);
    const usual = `${width}x${height}`;
    const sizes = [...new Set([...SIZES, usual])].map((size): [string, string] => [size, size.replace('x', ' × ')]);
    const resize = (size: string) => {
      this.#size = size === usual ? '' : size;
      this.shell.update();
    };
    return html`${choice(text.size, sizes, this.#size || usual, resize)}
      <div class="chips">
        ${button(text.copyImage, () => this.#copy(link))}
        ${(['svg', 'gif'] as const).map((format) => button(format.toUpperCase(), () => this.save(link, format)))}
      </div>`;
  }

  progress(): TemplateResult[] {
    const text = shareWords[this.shell.settings.language];
    return [...this.#saving].map(
      ([format, { job, fraction }]) =>
        html`<div class="saving">${format.toUpperCase()}<progress value=${fraction} aria-label=${text.exporting}></progress>${button(text.cancel, () => job.abort())}</div>`,
    );
  }

  /** A poster stands in for an embed, so it has an embed's size. */
  savePoster(link: string): void {
    this.save(link, 'png', sharpOptions(link, [700, 420]));
  }

  async save(link: string, format: Format, options = this.#options(link)): Promise<void> {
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

  #options(link: string): PictureOptions {
    if (!this.#size) return sharpOptions(link);
    const [width = 800, height = 600] = this.#size.split('x').map(Number);
    return { width, height, scale: Math.max(1, Math.min(width / 800, height / 600)) };
  }

  async #copy(link: string): Promise<void> {
    const options = this.#options(link);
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
