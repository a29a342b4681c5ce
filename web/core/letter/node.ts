// Node has no canvas to draw text on, so it gives the core the outlines of a Korean font and has it draw again.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { refusal } from '../errors.js';
import type { Letter } from '../lettering.js';

/** Each character's outline, in base64. tools/font/korean.mjs writes them. */
let outlines: Record<string, string> | undefined;

function outlineOf(character: string): Uint8Array | null {
  outlines ??= JSON.parse(String(gunzipSync(readFileSync(new URL('./korean.json.gz', import.meta.url)))));
  const outline = outlines?.[character];
  return outline === undefined ? null : Buffer.from(outline, 'base64');
}

export const letter: Letter = ({ engine, redraw }, { labels }) => {
  for (const { text } of labels)
    for (const character of text)
      if (!engine.call('bridge_add_glyph', character.codePointAt(0) ?? 0, outlineOf(character)))
        throw refusal('needs-browser', { text: character });
  return redraw();
};
