// What passes between a site, the page and the worker in a sandbox.
export type RuntimeName = 'python' | 'clang';

export interface RuntimeFile {
  /** As its package calls it. */
  name: string;
  /** From `runtimes/`. It holds the package's version, so what is kept under it never goes stale. */
  path: string;
  /** As downloaded. */
  bytes: number;
  gzipped: boolean;
}

/** `runtimes/manifest.json`. */
export type Manifest = Partial<Record<RuntimeName, RuntimeFile[]>>;

/** A runtime in hand. A Blob crosses to a worker without being copied. */
export type RuntimeFiles = (RuntimeFile & { blob: Blob })[];

/** The first message to a worker. Each later one is a question. */
export interface Opening {
  files: RuntimeFiles;
}

/** A worker's one reply to each message. */
export type Reply<Answer> = { answer: Answer } | { fault: string };
