// As much of Node as contest programs use, for a browser's worker or a bare context.
// A run that uses more ends by saying what it lacks.
import { bufferClass, bufferOf } from './buffer.js';
import { PRINTERS, streamFiles } from './files.js';
import type { Execution } from './harness.js';
import { short } from './values.js';

type Listener = (...values: unknown[]) => unknown;

class Emitter {
  private readonly heard: Record<string, Listener[]> = {};

  on(event: string, listener: Listener): this {
    this.heard[event] = [...(this.heard[event] ?? []), listener];
    return this;
  }
  addListener = this.on;
  once(event: string, listener: Listener): this {
    const single: Listener = (...values) => this.off(event, single) && listener.apply(this, values);
    return this.on(event, single);
  }
  off(event: string, listener: Listener): this {
    this.heard[event] = this.heard[event]?.filter((one) => one !== listener) ?? [];
    return this;
  }
  removeListener = this.off;
  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.heard[event] ?? []) listener.apply(this, values);
  }
}

const shown = (value: unknown) => (typeof value === 'string' ? value : short(value, 2000));

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map(shown).join(' ');
  const filled = first.replace(/%[sdifoOj%]/g, (mark) => {
    if (mark === '%%' || rest.length === 0) return mark === '%%' ? '%' : mark;
    const value = rest.shift();
    if (typeof value === 'bigint' || !/[dif]/.test(mark)) return shown(value);
    return shown(mark === '%i' ? Math.trunc(Number(value)) : Number(value));
  });
  return [filled, ...rest.map(shown)].join(' ');
}

/** `later` queues a task of the run's own event loop. */
export function nodeLike(run: Execution, later: (task: () => void) => void) {
  const owned = new Set<unknown>();
  const partial = <Part extends object>(name: string, part: Part): Part => {
    const whole = run.only(name, part);
    owned.add(whole);
    return whole;
  };

  /** It starts to flow when something listens. */
  function inputStream() {
    const stream = new Emitter();
    let [encoded, flowing, unread] = [false, false, true];
    const read = () => {
      const text = unread ? run.read() : '';
      unread = false;
      return text ? (encoded ? text : bufferOf(text)) : null;
    };
    const on = (event: string, listener: Listener) => {
      if (!flowing && (event === 'data' || event === 'readable')) {
        flowing = true;
        later(() => {
          const data = event === 'data' && read();
          if (data !== null) stream.emit(event, data);
        });
        later(() => ['end', 'close'].map((last) => stream.emit(last)));
      }
      return Emitter.prototype.on.call(stream, event, listener);
    };
    const setEncoding = () => {
      encoded = true;
      return stream;
    };
    async function* chunks() {
      yield read() ?? '';
    }
    const idle = { resume: () => stream, pause: () => stream, destroy: () => stream };
    return Object.assign(stream, {
      fd: 0,
      isTTY: false,
      on,
      read,
      setEncoding,
      ...idle,
      [Symbol.asyncIterator]: chunks,
    });
  }

  /** As in Node, the lines that have been read all come at once, even after `close`. */
  function createInterface(options: { output?: unknown }, output = options.output) {
    const lines = run.read().split(/\r?\n/);
    if (lines.at(-1) === '') lines.pop();
    const reader = new Emitter();
    let [closed, prompt] = [false, '> '];
    let answer: Listener | undefined;
    const close = () => {
      if (closed) return;
      closed = true;
      reader.emit('close');
    };
    later(() => {
      for (const line of closed ? [] : lines) {
        const asked = answer;
        answer = undefined;
        if (asked) asked(line);
        else reader.emit('line', line);
      }
    });
    later(close);
    const question = (text: string, listener?: Listener) => {
      if (output) run.write(1, text);
      answer = listener;
      return listener ? undefined : new Promise((resolve) => (answer = resolve));
    };
    async function* each() {
      yield* lines;
    }
    const methods = {
      ...{ close, question, pause: () => reader, resume: () => reader, [Symbol.asyncIterator]: each },
      setPrompt: (text: string) => (prompt = text),
      prompt: () => output && run.write(1, prompt),
    };
    return partial('readline.Interface', Object.assign(reader, methods));
  }

  const outputStream = (fd: number) => {
    const write = (data: unknown, ...rest: unknown[]) => {
      if (typeof data !== 'string' && !(data instanceof Uint8Array))
        throw new TypeError(`The "chunk" argument must be a string or a Buffer. Received ${short(data)}`);
      run.write(fd, data);
      const done = rest.at(-1);
      if (typeof done === 'function') later(() => done());
      return true;
    };
    const stream = new Emitter();
    const end = (...values: unknown[]) => {
      write(typeof values[0] === 'function' ? '' : (values[0] ?? ''), values.at(-1));
      later(() => ['finish', 'close'].map((last) => stream.emit(last)));
    };
    return partial('process.stdout', Object.assign(stream, { fd, isTTY: false, write, end }));
  };

  const events = Object.assign(new Emitter(), { exitCode: undefined as number | undefined });
  const process = Object.assign(events, {
    ...{ platform: 'linux', argv: ['node', 'program.js'], env: { ONLINE_JUDGE: '1' }, cwd: () => '.' },
    ...{ stdin: partial('process.stdin', inputStream()), stdout: outputStream(1), stderr: outputStream(2) },
    exit: (code = events.exitCode) => run.exit(code),
    nextTick: (task: Listener, ...values: unknown[]) => Promise.resolve().then(() => task(...values)),
  });
  const printTo =
    (fd: number) =>
    (...values: unknown[]) => {
      if (!run.isMuted) run.write(fd, `${format(...values)}\n`);
    };
  const console = {
    ...Object.fromEntries(PRINTERS.map((name) => [name, printTo(1)])),
    ...{ error: printTo(2), warn: printTo(2), trace: printTo(2), assert() {}, time() {}, clear() {} },
    timeEnd: (label = 'default') => printTo(1)(`${label}: 0ms`),
  };
  const files = streamFiles(run, {
    bufferOf,
    input: () => partial('fs.ReadStream', inputStream()),
    output: outputStream,
  });
  const join = (...parts: string[]) => parts.join('/');
  const parts = {
    ...{ process, console, fs: files, 'fs/promises': files.promises },
    ...{ readline: { createInterface }, 'readline/promises': { createInterface } },
    ...{ path: { join, resolve: join, dirname: () => '.', sep: '/' }, url: { fileURLToPath: String } },
    ...{ os: { EOL: '\n', platform: () => 'linux', type: () => 'Linux' }, util: { format }, assert: {} },
    module: { createRequire: () => (name: string) => modules.get(name.replace(/^node:/, '')) ?? run.lack(name) },
  };
  const modules: Map<string, object> = new Map(
    Object.entries(parts).map(([name, part]) => [name, partial(name, part)]),
  );
  const Buffer = bufferClass(run);
  owned.add(Buffer);
  return {
    modules,
    process,
    globals: { process: modules.get('process'), console: modules.get('console'), Buffer, global: globalThis },
    owns: (value: unknown) => owned.has(value) || value instanceof Emitter,
  };
}
