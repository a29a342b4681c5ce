// Reads picture files by their specifications, without the libraries that wrote them.
import assert from 'node:assert/strict';
import { gzipSync, inflateSync } from 'node:zlib';

/** A gzip stream ends with the CRC-32 and the length of its content. */
const crc32 = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

function paeth(left, up, corner) {
  const [a, b, c] = [left, up, corner].map((near) => Math.abs(left + up - corner - near));
  return a <= b && a <= c ? left : b <= c ? up : corner;
}

/** An 8-bit RGB or RGBA PNG, as RGBA. */
export function readPng(file) {
  assert.equal(file.toString('latin1', 0, 8), '\x89PNG\r\n\x1a\n');
  const chunks = [];
  for (let at = 8; at < file.length; ) {
    const end = at + 8 + file.readUInt32BE(at);
    assert.equal(file.readUInt32BE(end), crc32(file.subarray(at + 4, end)));
    chunks.push({ type: file.toString('latin1', at + 4, at + 8), data: file.subarray(at + 8, end) });
    at = end + 4;
  }
  assert.deepEqual([chunks[0].type, chunks.at(-1).type], ['IHDR', 'IEND']);
  const header = chunks[0].data;
  const [width, height, channels] = [header.readUInt32BE(0), header.readUInt32BE(4), { 2: 3, 6: 4 }[header[9]]];
  const rows = inflateSync(Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data)));
  assert.equal(rows.length, height * (1 + width * channels));
  const data = new Uint8Array(width * height * 4).fill(255);
  let from = 0;
  for (let y = 0; y < height; y++) {
    const filter = rows[from++];
    for (let i = 0; i < width * channels; i++) {
      const x = Math.floor(i / channels);
      const at = (y * width + x) * 4 + (i % channels);
      const [left, up, corner] = [x && data[at - 4], y && data[at - width * 4], x && y && data[at - width * 4 - 4]];
      data[at] = rows[from++] + [0, left, up, (left + up) >> 1, paeth(left, up, corner)][filter];
    }
  }
  return { width, height, data };
}

/** Walks a GIF's blocks to its trailer, which must be its last byte. */
export function readGif(file) {
  assert.equal(file.toString('latin1', 0, 6), 'GIF89a');
  const paletteSize = (flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(file[10]);
  let frames = 0;
  while (file[at] !== 0x3b) {
    assert.ok(file[at] === 0x21 || file[at] === 0x2c);
    if (file[at] === 0x2c) frames++;
    at += file[at] === 0x21 ? 2 : 11 + paletteSize(file[at + 9]);
    while (file[at]) at += file[at] + 1;
    at++;
  }
  assert.equal(at, file.length - 1);
  return { width: file.readUInt16LE(6), height: file.readUInt16LE(8), frames };
}
