// Reads a file that the reader has opened or dropped.
import { decodeFile } from '../core/decode.js';

export const readFile = async (file: File): Promise<string> => decodeFile(new Uint8Array(await file.arrayBuffer()));
