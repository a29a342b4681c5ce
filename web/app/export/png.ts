// Pixels to a PNG file. Each row is stored as its difference from the row above, which suits grids and flat colour.
import { Zlib } from 'fflate';
import type { Image } from './sheet.js';

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function chunk(type: string, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  const crc = bytes.subarray(4, -4).reduce((sum, byte) => (CRC_TABLE[(sum ^ byte) & 255] ?? 0) ^ (sum >>> 8), -1);
  view.setInt32(data.length + 8, ~crc);
  return bytes;
}

/** Yields the fraction done after each band of rows. */
export function* encodePng({ pixels: rgba, width, height }: Image): Generator<number, Blob> {
  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, width);
  header.setUint32(4, height);
  header.setUint16(8, 0x0802); // eight bits each of red, green and blue
  const chunks = [Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10), chunk('IHDR', new Uint8Array(header.buffer))];
  const zlib = new Zlib({ level: 6 }, (data) => chunks.push(chunk('IDAT', data)));
  const BAND = 64;
  for (let top = 0; top < height; top += BAND) {
    const rows = Math.min(BAND, height - top);
    const band = new Uint8Array(rows * (width * 3 + 1));
    for (let y = top, at = 0; y < top + rows; y++) {
      band[at++] = 2;
      for (let from = y * width * 4, end = from + width * 4; from < end; from++) {
        if (from % 4 < 3) band[at++] = (rgba[from] ?? 0) - (y > 0 ? (rgba[from - width * 4] ?? 0) : 0);
      }
    }
    zlib.push(band, top + rows === height);
    yield top / height;
  }
  return new Blob([...chunks, chunk('IEND', new Uint8Array())], { type: 'image/png' });
}
