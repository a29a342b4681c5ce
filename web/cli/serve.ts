import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { systemReason } from '../judge/run/process/system-reason.js';
import { installedRuntimes } from '../judge/run/sandbox/installed.js';
import { Refusal, readArgs, readNumber } from './args.js';
import { badUsage } from './help.js';
import { print } from './io.js';
import { cliWords } from './words.js';

const USUAL_PORT = 8080;
const addressOf = (port: number) => `http://127.0.0.1:${port}/`;
export const USUAL_ADDRESS = addressOf(USUAL_PORT);

export async function serve(args: string[]): Promise<number> {
  const { flags, words } = readArgs(args, { port: 'string' });
  if (words.length > 0) throw badUsage('serve');
  const port = flags.port === undefined ? USUAL_PORT : readNumber('port', flags.port, 0, 65535);
  // sirv lists the site's files once and answers only from that list, so no path can lead outside it.
  const files = sirv(fileURLToPath(new URL('./site', import.meta.url)), { etag: true, maxAge: 0 });
  const runtimes = installedRuntimes();
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response, () => runtimes(request, response));
  });
  const listen = (on: number) => once(server.listen(on, '127.0.0.1'), 'listening');
  await listen(port)
    .catch((error) => (flags.port === undefined ? listen(0) : Promise.reject(error)))
    .catch((error) => {
      throw new Refusal(cliWords.refusals.cannotListen(port, systemReason(error)));
    });
  await print(`${addressOf((server.address() as AddressInfo).port)}\n`);
  return 0;
}
