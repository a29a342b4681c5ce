// WebKitGTK, on a virtual screen of its own. Playwright drives only its own build of WebKit, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, listen } from './browser.mjs';

const SCRIPT_MS = 240_000;
const ENTER = '\ue006';

/** The screen and the driver, which starts the browser, are one process group, so that `stop` ends them all. */
async function startDriver() {
  const { origin, close } = await listen(() => {});
  close();
  const home = mkdtempSync(join(tmpdir(), 'lattice-lab-webkit-'));
  const env = { ...process.env, HOME: home, TMPDIR: home };
  const args = ['--auto-servernum', 'WebKitWebDriver', `--port=${new URL(origin).port}`];
  const group = spawn('xvfb-run', args, { env, detached: true, stdio: 'ignore' });
  await once(group, 'spawn');
  async function stop() {
    process.kill(-group.pid);
    await once(group, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { origin, stop };
}

/** Calls `use` with a page in a new browser, and closes the browser after it. */
export async function withWebKit(use) {
  const { origin, stop } = await startDriver();
  async function post(path, body) {
    const response = await fetch(origin + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => fetch(`${origin}/status`)).toPass({ timeout: 30_000, intervals: [100] });
    const { sessionId } = await post('/session', {
      capabilities: { alwaysMatch: { timeouts: { script: SCRIPT_MS } } },
    });
    const send = (command, body) => post(`/session/${sessionId}/${command}`, body);
    const press = (key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: key === '\n' ? ENTER : key }));
    return await use({
      goto: (url) => send('url', { url }),
      /** Runs a function in the page, and awaits its result. */
      evaluate: (script, ...args) => send('execute/sync', { script: `return (${script})(...arguments)`, args }),
      /** Presses real keys, in whatever has the focus. */
      type: (text) => send('actions', { actions: [{ type: 'key', id: 'keys', actions: [...text].flatMap(press) }] }),
      /** Sends later commands to the page's first frame. */
      enterFrame: () => send('frame', { id: 0 }),
    });
  } finally {
    await stop();
  }
}
