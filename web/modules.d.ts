// Modules that the build supplies, and libraries that ship no types.
declare module 'lattice-lab:glue' {
  export default function start(settings: object): Promise<{ specialHTMLTargets: Record<string, unknown> }>;
}

declare module 'lattice-lab:wasm' {
  /** Compiles the binary, which is beside the script, or in its page if that is one file. */
  export function compile(): Promise<WebAssembly.Module>;
  /** Starts a download that has stalled again. Whoever is waiting for `compile` gets the new one. */
  export function restartDownload(): void;
}

declare module 'lattice-lab:letter' {
  export const letter: import('./core/lettering.js').Letter;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*?text' {
  const text: string;
  export default text;
}

declare module '*?script' {
  const code: string;
  export default code;
}

declare module 'gifenc' {
  type Palette = number[][];
  export function quantize(rgba: Uint8Array | Uint8ClampedArray, colours: number): Palette;
  export function nearestColorIndex(palette: Palette, rgb: Uint8Array): number;
  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: { palette: Palette; delay: number }): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

/** Whether this bundle is offline.html or a downloaded figure, which have no other file beside them. */
declare const SINGLE_FILE: boolean;
declare const VERSION: string;
/** The name of a custom section that only this build's wasm has. */
declare const BUILD_ID: string;
