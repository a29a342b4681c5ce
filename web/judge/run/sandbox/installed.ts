// For `serve`: the package has no runtimes/, so it offers the runtimes' own packages where they are installed beside it.
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import packages from './packages.json' with { type: 'json' };
import type { RuntimeFile } from './protocol.js';

/** The handler serves only the files in a list that is made once, so no request can reach any other file. */
export function installedRuntimes(): (request: IncomingMessage, response: ServerResponse) => void {
  const manifest: Record<string, RuntimeFile[]> = {};
  const sources = new Map<string | undefined, string>();
  for (const [runtime, { package: installed, folder, files }] of Object.entries(packages)) {
    const home = createRequire(import.meta.url)
      .resolve.paths(installed)
      ?.map((modules) => join(modules, installed))
      .find((path) => files.every((name) => existsSync(join(path, folder, name))));
    if (!home) continue;
    const { version } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
    manifest[runtime] = files.map((name) => {
      const [path, source] = [`${runtime}-${version}/${name}`, join(home, folder, name)];
      sources.set(`/runtimes/${path}`, source);
      return { name, path, bytes: statSync(source).size, gzipped: false };
    });
  }
  return ({ url }, response) => {
    const source = sources.get(url);
    if (source) pipeline(createReadStream(source), response, () => {});
    else if (url === '/runtimes/manifest.json') response.end(JSON.stringify(manifest));
    else response.writeHead(404).end();
  };
}
