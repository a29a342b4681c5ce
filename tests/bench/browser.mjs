// The built site in Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { root } from '../../tools/setup/shell.mjs';
import { findChromium, need } from '../../tools/setup/system.mjs';

/**
 * Serves the built site to a new Chromium, for the length of `use`.
 * @template Result
 * @param {(browser: import('@playwright/test').Browser, site: string) => Promise<Result>} use @param {string[]} args
 */
export async function withSite(use, args = []) {
  need('Chromium');
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const server = createServer(sirv(join(root, 'dist/site')));
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    return await use(browser, `http://127.0.0.1:${port}`);
  } finally {
    server.close();
    await browser.close();
  }
}

/** Without these, no frame would seem to take less than a sixtieth of a second. */
export const UNLIMITED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];
