import { defineConfig } from '@playwright/test';
import { findChromiumForTests } from '../tools/setup/system.mjs';

export default defineConfig({
  testMatch: '*.spec.mjs',
  outputDir: '../build/browser-results',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-US',
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: findChromiumForTests(),
      // Without checks in the code, Debian's headless shell loses the tab at any WebAssembly access that is out of bounds.
      args: ['--disable-background-networking', '--js-flags=--expose-gc --wasm-enforce-bounds-checks'],
    },
  },
});
