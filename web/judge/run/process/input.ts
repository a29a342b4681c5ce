import { closeSync, fstatSync, futimesSync, openSync, readSync } from 'node:fs';
import { Scratch } from './scratch.js';

/** Standard input. Node's pipes are sockets, on which the usual `readFileSync('/dev/stdin')` fails, so it is a file. */
export class InputFile {
  readonly descriptor: number;

  constructor(text: string) {
    const scratch = new Scratch();
    try {
      this.descriptor = openSync(scratch.write('input', text), 'r+');
      futimesSync(this.descriptor, 0, new Date());
    } finally {
      scratch.remove();
    }
  }

  /** This goes by the file's access time. Some file systems never update that, so a read of our own tests it first. */
  wasRead(): boolean | undefined {
    const touched = () => fstatSync(this.descriptor).atimeMs > 0;
    if (touched()) return true;
    readSync(this.descriptor, Buffer.alloc(1), 0, 1, 0);
    return touched() ? false : undefined;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
