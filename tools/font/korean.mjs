// Writes the Korean outlines that Node gives to the core, as gzipped JSON: node tools/font/korean.mjs OUTPUT
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { main } from '../setup/shell.mjs';
import { EM, encode, loadFonts } from './outlines.mjs';

await main(async () => {
  /** @type {Record<string, string>} each character's outline, in base64 */
  const outlines = {};
  for (const font of await loadFonts('ibm-plex-sans-kr', '.*'))
    for (let index = 0; index < font.glyphs.length; index++) {
      const glyph = font.glyphs.get(index);
      // The core leaves one em for each such character, whoever draws it.
      const margin = (EM * (1 - (glyph.advanceWidth ?? 0) / font.unitsPerEm)) / 2;
      const bytes = encode(glyph.getPath(margin, 0, EM));
      if (!bytes) continue;
      for (const code of glyph.unicodes) outlines[String.fromCodePoint(code)] = Buffer.from(bytes).toString('base64');
    }
  writeFileSync(process.argv[2] ?? 'korean.json.gz', gzipSync(JSON.stringify(outlines)));
});
