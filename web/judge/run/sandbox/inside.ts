// The worker's side of a sandbox. A worker's script calls `serveRequests` once, and the page imports it as `?script`.
import type { Opening, Reply, RuntimeFiles } from './protocol.js';

/** Where a runtime believes that its files are. Only the `fetch` below knows the address. */
export const RUNTIME_FOLDER = 'file:///runtime/';

let files: RuntimeFiles = [];

function runtimeFile(name: string): Response {
  const file = files.find((one) => one.name === name);
  if (!file) throw new TypeError(`The sandbox has no network, and no file ${name}`);
  const bytes = file.blob.stream();
  return new Response(file.gzipped ? bytes.pipeThrough(new DecompressionStream('gzip')) : bytes, {
    headers: { 'Content-Type': name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream' },
  });
}

/** Imports one of the runtime's modules, which can then fetch the files beside it as it would on a site. */
export async function importRuntime<Module>(name: string): Promise<Module> {
  const code = (await runtimeFile(name).text()).replaceAll('import.meta.url', JSON.stringify(RUNTIME_FOLDER + name));
  return import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
}

/**
 * Answers the page's requests, one at a time. If `answer` throws, our own code has failed. `early` replies from the
 * middle of a program that cannot be unwound, after which the page must close the sandbox.
 */
export function serveRequests<Message, Result>(
  answer: (request: Message, early: (answer: Result) => void) => Result | Promise<Result>,
): void {
  self.onmessage = ({ data, ports: [port] }: MessageEvent<Opening>) => {
    if (!port) return;
    files = data.files;
    // The frame may share the page's thread, so a program gets no way to keep it busy.
    Object.assign(self, { onmessage: null, postMessage: undefined, Worker: undefined });
    self.fetch = async (address) => runtimeFile(String(address).replace(RUNTIME_FOLDER, ''));
    const reply: (message: Reply<Result | undefined>) => void = port.postMessage.bind(port);
    port.onmessage = async (request: MessageEvent<Message>) => {
      try {
        reply({ answer: await answer(request.data, (early) => reply({ answer: early })) });
      } catch (error) {
        reply({ failure: String(error) });
      }
    };
    reply({ answer: undefined });
  };
}
