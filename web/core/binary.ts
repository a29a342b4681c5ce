// Starts instances of one of the two wasm binaries.
import { Engine, type Instance } from './engine.js';

export interface Screen {
  canvas: HTMLCanvasElement;
  onFrame(drawn: boolean): void;
}

/** Emscripten's factory. It adds its runtime to `settings` and resolves to that same object. */
export type Glue = (settings: object) => Promise<{ specialHTMLTargets: Record<string, unknown> }>;

/** What stands in for a lab's drawing until that has loaded. */
const placeholder = new Proxy({}, { get: () => () => {} });

function instantiate(glue: Glue, module: WebAssembly.Module, screen?: Screen): Promise<WebAssembly.Instance> {
  return new Promise((resolve, reject) => {
    let instance: WebAssembly.Instance;
    const settings = {
      ...screen,
      // The glue does not pass on a rejection from here.
      instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, { ...imports, placeholder })
          .then((made) => {
            instance = made;
            receive(made);
          })
          .catch(reject);
      },
    };
    glue(settings).then((runtime) => {
      // SDL looks its canvas up by this selector. Emscripten's own createContext would add listeners to the
      // document, which keep the instance alive for ever.
      runtime.specialHTMLTargets['#canvas'] = screen?.canvas;
      Object.assign(runtime, { createContext: () => screen?.canvas.getContext('2d', { alpha: false }) });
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

export function starter<Exports>(
  load: () => Promise<[WebAssembly.Module, Glue]>,
): (screen?: Screen) => Promise<Engine<Exports>> {
  return async (screen) => {
    const [module, glue] = await load();
    // Chromium has room for about 125 memories, dead ones included. A refusal makes it collect those.
    for (let wait = 20; ; wait *= 3) {
      try {
        return new Engine<Exports>(
          (await instantiate(glue, module, screen)).exports as Instance<Exports> & WebAssembly.Exports,
        );
      } catch (error) {
        if (!(error instanceof RangeError) || wait > 1000) throw error;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  };
}
