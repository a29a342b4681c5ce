// Starts instances of the wasm.
import glue from 'lattice-lab:glue';
import { compile, restartDownload } from 'lattice-lab:wasm';
import { Engine, type Instance } from './engine.js';

export { restartDownload };

export interface Screen {
  canvas: HTMLCanvasElement;
  onFrame(drawn: boolean): void;
}

function instantiate(module: WebAssembly.Module, screen?: Screen): Promise<WebAssembly.Instance> {
  return new Promise((resolve, reject) => {
    let instance: WebAssembly.Instance;
    const settings = {
      ...screen,
      // The glue does not pass on a rejection from here.
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports)
          .then((made) => {
            instance = made;
            receive(made);
          })
          .catch(reject);
      },
    };
    glue(settings).then((runtime) => {
      // SDL looks its canvas up by this selector.
      runtime.specialHTMLTargets['#canvas'] = screen?.canvas;
      resolve(instance);
    }, reject);
  });
}

/** Loads once for all who ask. A failure is not kept, so the next call tries again. */
export function shared<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** The wasm is fetched and compiled once, however many instances a page starts. */
export const loadBinary = shared(compile);

export async function startEngine(screen?: Screen): Promise<Engine> {
  const module = await loadBinary();
  // Chromium has room for about 125 memories, dead ones included. A refusal makes it collect those.
  for (let wait = 20; ; wait *= 3) {
    try {
      return new Engine((await instantiate(module, screen)).exports as Instance & WebAssembly.Exports);
    } catch (error) {
      if (!(error instanceof RangeError) || wait > 1000) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/** One instance without a canvas, which all the figures on a page use to check, judge and export. */
export const loadSharedEngine = shared(() => startEngine());
