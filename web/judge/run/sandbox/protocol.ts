// What passes between a site, the page and the worker in a sandbox.
import type packages from './packages.json';

type RuntimeName = keyof typeof packages;

export interface RuntimeFile {
  /** The file's name in its own package. */
  name: string;
  /** The path below `runtimes/`. It includes the package's version, so a cached copy never goes stale. */
  path: string;
  /** The size of the download. */
  bytes: number;
  gzipped: boolean;
}

/** `runtimes/manifest.json`. */
export type Manifest = Partial<Record<RuntimeName, RuntimeFile[]>>;

/** A runtime that has been downloaded. A Blob crosses to a worker without being copied. */
export type RuntimeFiles = (RuntimeFile & { blob: Blob })[];

/** The first message to a worker. Each later one is a request. */
export interface Opening {
  files: RuntimeFiles;
}

/** A worker's one reply to each message. */
export type Reply<Result> = { answer: Result } | { failure: string };
