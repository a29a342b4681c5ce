// The languages' runtimes: fetched from `runtimes/` beside this script when asked for, and kept for next time.
import { LANGUAGES } from '../../../labs/language-table.js';
import type { CodeLanguage } from '../../../labs/languages.js';
import { NoVerdict } from '../runner.js';
import { inBoth } from '../words.js';
import type { Manifest, RuntimeFile, RuntimeFiles } from './protocol.js';
import { IS_WEBKIT } from './webkit.js';

export interface RuntimeStatus {
  /** Whether this site can run the language. */
  offered: boolean;
  /** The size of the whole download. */
  bytes: number;
  /** Whether running it needs no download. */
  kept: boolean;
}

type OnProgress = (bytes: number, ofBytes: number) => void;

/** If this stood inside `new URL`, the bundler of a site that imports us would look for the folder. */
const SCRIPT = import.meta.url;
const addressOf = (path: string) => new URL(`runtimes/${path}`, SCRIPT).href;

/** The downloaded files, by path. This works where the Cache API is denied, and lets a retry skip finished files. */
const inMemory = new Map<string, Blob>();
let manifest: Manifest | undefined;

/** The Cache API is absent on plain HTTP, and denied in some frames and private windows. The result is then nothing. */
async function inCache<Result>(use: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use(await caches.open(`lattice-lab ${addressOf('')}`));
  } catch {
    return undefined;
  }
}

function downloadFailure(error: unknown, signal?: AbortSignal): unknown {
  if (signal?.aborted) return signal.reason;
  const reason = error instanceof Error ? error.message : String(error);
  return new NoVerdict(
    'load-failed',
    inBoth((words) => words.noVerdict.downloadFailed(reason)),
  );
}

/** WebKit runs clang so slowly that C++'s headers take it minutes, and nearly all the memory that an iPhone allows. */
export function refuseIfTooSlow(language: CodeLanguage): void {
  if (!IS_WEBKIT || language !== 'cpp') return;
  throw new NoVerdict(
    'unsupported',
    inBoth((words) => words.c.tooSlowInWebKit),
  );
}

async function listOf(language: CodeLanguage, signal?: AbortSignal): Promise<RuntimeFile[] | undefined> {
  const { runtime } = LANGUAGES[language];
  refuseIfTooSlow(language);
  if (runtime === 'browser') return [];
  if (runtime === 'round-trip' || SINGLE_FILE) return undefined;
  try {
    if (!manifest) {
      const response = await fetch(addressOf('manifest.json'), { signal, cache: 'no-cache' });
      // These statuses are temporary, so they do not show that the site has no runtimes.
      if (response.status >= 500 || [408, 425, 429].includes(response.status))
        throw new Error(`HTTP ${response.status}`);
      const text = await response.text();
      // Some hosts answer every address with their front page.
      manifest = response.ok && text.startsWith('{') ? JSON.parse(text) : {};
    }
    return manifest?.[runtime];
  } catch (error) {
    throw downloadFailure(error, signal);
  }
}

const sizeOf = (files: RuntimeFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);
const keptCopy = (file: RuntimeFile) => inCache((cache) => cache.match(addressOf(file.path)));

/** Fetches only a small list. Rejects with a NoVerdict if the site cannot be reached, or the browser will not do. */
export async function runtimeStatus(language: CodeLanguage, signal?: AbortSignal): Promise<RuntimeStatus> {
  const files = await listOf(language, signal);
  if (!files) return { offered: false, bytes: 0, kept: false };
  const kept = await Promise.all(files.map((file) => inMemory.has(file.path) || keptCopy(file)));
  return { offered: true, bytes: sizeOf(files), kept: kept.every(Boolean) };
}

async function download(file: RuntimeFile, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(addressOf(file.path), { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    bytes += read.value.length;
    onBytes(Math.min(bytes, file.bytes));
  }
  if (bytes !== file.bytes) throw new Error(`${file.name}: ${bytes} / ${file.bytes} B`);
  const blob = new Blob(chunks);
  await inCache((cache) => cache.put(addressOf(file.path), new Response(blob)));
  return blob;
}

async function dropOldVersions(cache: Cache): Promise<void> {
  const listed = Object.values(manifest ?? {}).flatMap((files) => files.map(({ path }) => addressOf(path)));
  for (const request of await cache.keys()) if (!listed.includes(request.url)) await cache.delete(request);
}

/** Rejects with a NoVerdict, `no-runtime` or `load-failed`. To retry, call it again. */
export async function loadRuntime(
  language: CodeLanguage,
  signal: AbortSignal,
  onProgress?: OnProgress,
): Promise<RuntimeFiles> {
  const files = await listOf(language, signal);
  if (!files) throw noRuntime();
  const loaded: RuntimeFiles = [];
  const progress = (bytes: number) => onProgress?.(sizeOf(loaded) + bytes, sizeOf(files));
  try {
    for (const file of files) {
      signal.throwIfAborted();
      const blob =
        inMemory.get(file.path) ?? (await (await keptCopy(file))?.blob()) ?? (await download(file, signal, progress));
      inMemory.set(file.path, blob);
      loaded.push({ ...file, blob });
      progress(0);
    }
  } catch (error) {
    throw downloadFailure(error, signal);
  }
  if (files.length > 0) await inCache(dropOldVersions);
  return loaded;
}

export const noRuntime = (): NoVerdict =>
  new NoVerdict(
    'no-runtime',
    inBoth((words) => words.noVerdict.noRuntime),
  );
