import { figurePage, loadPageTemplate } from '../app/export/figure-page.js';
import { exportFile, FORMATS } from '../app/export/files.js';
import type { Engine } from '../core/engine.js';
import type { Lettering } from '../core/lettering.js';
import { Refusal, readArgs } from './args.js';
import { badUsage } from './help.js';
import { save, warn } from './io.js';
import { cliWords } from './words.js';

const write = async (path: string, file: Blob) => save(path, new Uint8Array(await file.arrayBuffer()));

export async function render(engine: Engine, args: string[]): Promise<number> {
  const { flags, words } = readArgs(args, { output: 'string', size: 'string', caption: 'string' });
  const { output, size = '800x600', caption = '' } = flags;
  const [link] = words;
  const format = [...FORMATS, 'html' as const].find((name) => output?.toLowerCase().endsWith(`.${name}`));
  if (link === undefined || words.length > 1 || !output || !format) throw badUsage('picture', 'page');
  if (format === 'html') {
    if (flags.size !== undefined) throw new Refusal(cliWords.render.sizeOfPage);
    await write(output, figurePage(engine, await loadPageTemplate(), link, caption.trim()));
    return 0;
  }
  if (caption) throw new Refusal(cliWords.render.captionOfPicture);
  const sides = /^(\d+)[x×](\d+)$/i.exec(size);
  if (!sides) throw new Refusal(cliWords.render.badSize(size));
  let unplaced: Lettering | undefined;
  const onUnplaced = (lettering: Lettering) => {
    unplaced = lettering;
  };
  const [width, height] = [Number(sides[1]), Number(sides[2])];
  await write(output, await exportFile(engine, link, format, { width, height, onUnplaced }));
  if (unplaced) {
    const { unplacedCount, firstUnplaced = '' } = unplaced;
    warn(cliWords.render.noRoom(unplacedCount, firstUnplaced));
  }
  return 0;
}
