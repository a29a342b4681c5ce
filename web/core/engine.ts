// One instance of the wasm, and the passing of bytes in and out of it.
import type { Exports, Pointer } from '../generated/exports.js';
import { refusal } from './errors.js';
import type { Raw } from './raw.js';

/** Only the public exports are called directly. They take no spans, so their generated types are the true ones. */
export type Instance = Pick<Raw, 'memory' | 'malloc' | 'free'> & Pick<Exports, keyof Exports & keyof Raw>;

type Arguments<Export> = Export extends (...args: infer List) => unknown ? List : never;
type Result<Export> = Export extends (...args: never) => infer Value ? Value : never;

/** The exports that reply with an ll_text. */
type Asked = {
  [Name in keyof Exports]: Result<Exports[Name]> extends Pointer<'ll_text'> ? Name : never;
}[keyof Exports];

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export class Engine {
  constructor(readonly wasm: Instance) {}

  bytes(pointer: number, length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.wasm.memory.buffer, pointer, length);
  }

  text(pointer: number, length: number): string {
    return decoder.decode(this.bytes(pointer, length));
  }

  /** Lends `use` this many bytes of the wasm's memory. */
  borrow<Value>(size: number, use: (pointer: number) => Value): Value {
    const pointer = size < 2 ** 31 ? this.wasm.malloc(size + 1) : 0;
    if (!pointer) throw refusal('out-of-memory');
    try {
      return use(pointer);
    } finally {
      this.wasm.free(pointer);
    }
  }

  call<Name extends keyof Exports>(name: Name, ...args: Arguments<Exports[Name]>): Result<Exports[Name]> {
    return this.#call(name, args) as Result<Exports[Name]>;
  }

  /** The three `ask` methods copy an export's reply out of the wasm, and return null if it gave none. */
  askBytes<Name extends Asked>(name: Name, ...args: Arguments<Exports[Name]>): Uint8Array<ArrayBuffer> | null {
    return this.#reply(name, args, (bytes) => bytes.slice());
  }

  askText<Name extends Asked>(name: Name, ...args: Arguments<Exports[Name]>): string | null {
    return this.#reply(name, args, (bytes) => decoder.decode(bytes));
  }

  askJson<Name extends Asked>(name: Name, ...args: Arguments<Exports[Name]>): ReturnType<typeof JSON.parse> {
    return JSON.parse(this.askText(name, ...args) ?? 'null');
  }

  #call(name: keyof Exports, args: unknown[]): number {
    const at = args.findIndex((arg) => typeof arg === 'string' || typeof arg === 'object');
    if (at < 0) return (Reflect.get(this.wasm, name) as (...args: unknown[]) => number)(...args);
    const arg = args[at] as string | Uint8Array | null;
    const next = (from: number, to: number) =>
      this.#call(name, [...args.slice(0, at), from, to, ...args.slice(at + 1)]);
    if (arg === null) return next(0, 0);
    const bytes = typeof arg === 'string' ? encoder.encode(arg) : arg;
    return this.borrow(bytes.length, (pointer) => {
      this.bytes(pointer, bytes.length).set(bytes);
      return next(pointer, pointer + bytes.length);
    });
  }

  #reply<Value>(name: keyof Exports, args: unknown[], read: (bytes: Uint8Array<ArrayBuffer>) => Value): Value | null {
    try {
      const text = this.#call(name, args);
      if (!text) return null;
      const length = this.#call('bridge_text_length', [text]);
      if (length < 0) throw refusal('out-of-memory');
      return read(this.bytes(this.#call('bridge_text_bytes', [text]), length));
    } finally {
      this.#call('bridge_free_reply', []);
    }
  }
}
