import { writeFile } from 'node:fs/promises';
import { figurePage, loadPageTemplate } from '../app/export/figure-page.js';
import { exportFile, FORMATS } from '../app/export/files.js';
import type { Engine } from '../core/engine.js';
import type { Lettering } from '../core/lettering.js';
import { Session } from '../core/session.js';
import { counted, visible } from '../core/words.js';
import { Refusal, readArgs } from './args.js';
import { systemReason, warn } from './io.js';

const USAGE = 'Usage: lattice-lab render LINK -o FILE.png|svg|gif [--size WxH], or -o FILE.html [--caption TEXT]';

const write = async (path: string, file: Blob) =>
  writeFile(path, new Uint8Array(await file.arrayBuffer())).catch((error) => {
    throw new Refusal(`Cannot write ${path}: ${systemReason(error)}.`);
  });

export async function render(engine: Engine, args: string[]): Promise<number> {
  const { flags, words } = readArgs(args, { output: 'string', size: 'string', caption: 'string' });
  const { output, size = '800x600', caption = '' } = flags;
  const [link] = words;
  const format = [...FORMATS, 'html' as const].find((name) => output?.toLowerCase().endsWith(`.${name}`));
  if (link === undefined || words.length > 1 || !output || !format) throw new Refusal(USAGE);
  if (format === 'html') {
    if (flags.size !== undefined) throw new Refusal('--size is for a picture. A page fills its window or its frame.');
    await write(output, figurePage(engine, await loadPageTemplate(), link, caption.trim()));
    return 0;
  }
  if (caption) throw new Refusal('--caption is for a page, which is written with -o FILE.html.');
  const sides = /^(\d+)[x×](\d+)$/i.exec(size);
  if (!sides) throw new Refusal(`--size needs a width and a height, such as 800x600, not “${size}”.`);
  let unplaced: Lettering | undefined;
  const onUnplaced = (lettering: Lettering) => {
    unplaced = lettering;
  };
  const [width, height] = [Number(sides[1]), Number(sides[2])];
  await write(output, await exportFile(engine, link, format, { width, height, onUnplaced }));
  if (unplaced) {
    const { unplacedCount, firstUnplaced = '' } = unplaced;
    warn(
      `Note: at this size there is no room for ${counted(unplacedCount, 'label')} of the marks, starting with “${visible(firstUnplaced)}”.`,
    );
  }
  if (format !== 'svg' && Session.with(engine, link, null, (session) => session.status().lettering)) {
    warn(
      `Note: labels with characters that the built-in font lacks, such as Korean, are left out of a ${format.toUpperCase()}. An SVG keeps them, and so does Share in the page.`,
    );
  }
  return 0;
}
