// Files, in and out.
import { decodeFile } from '../core/decode.js';

export const readFile = async (file: File): Promise<string> => decodeFile(new Uint8Array(await file.arrayBuffer()));

export function download(content: Blob | string, name: string): void {
  const file = typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content;
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
