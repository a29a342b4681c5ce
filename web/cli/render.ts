import { writeFile } from 'node:fs/promises';
import { exportFile, FORMATS } from '../app/export/files.js';
import type { Engine } from '../core/engine.js';
import { Session } from '../core/session.js';
import { Refusal, readArgs } from './args.js';
import { systemReason, warn } from './io.js';

export async function render(engine: Engine, args: string[]): Promise<number> {
  const { flags, words } = readArgs(args, { output: 'string', size: 'string' });
  const { output, size = '800x600' } = flags;
  const [link] = words;
  const format = FORMATS.find((name) => output?.toLowerCase().endsWith(`.${name}`));
  if (link === undefined || words.length > 1 || !output || !format) {
    throw new Refusal('Usage: lattice-lab render LINK -o FILE.png|svg|gif [--size WxH]');
  }
  const sides = /^(\d+)[x×](\d+)$/i.exec(size);
  if (!sides) throw new Refusal(`--size needs a width and a height, such as 800x600, not “${size}”.`);
  const file = await exportFile(engine, link, format, { width: Number(sides[1]), height: Number(sides[2]) });
  await writeFile(output, new Uint8Array(await file.arrayBuffer())).catch((error) => {
    throw new Refusal(`Cannot write ${output}: ${systemReason(error)}.`);
  });
  if (format !== 'svg' && Session.with(engine, link, null, (session) => session.status().lettering)) {
    warn(
      `Note: labels with characters that the built-in font lacks, such as Korean, are left out of a ${format.toUpperCase()}. An SVG keeps them, and so does Share in the page.`,
    );
  }
  return 0;
}
