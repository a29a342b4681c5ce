// Sets up what is missing, and builds dist/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compileWasm } from './compile.mjs';
import { generateSeam } from './seam/index.mjs';
import { needPackages } from './setup/packages.mjs';
import { main, root, say } from './setup/shell.mjs';
import { checkSimd } from './simd.mjs';
import { checkSize } from './site/size.mjs';

await main(async () => {
  needPackages();
  generateSeam();
  await compileWasm();
  say('Bundling the site, the API and the CLI');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // These import npm packages, which may only just have been installed.
  const { buildPageTemplate } = await import('./site/figure-page.mjs');
  const { buildPackage } = await import('./site/package.mjs');
  const { buildSite } = await import('./site/site.mjs');
  const pageTemplate = await buildPageTemplate();
  await buildPackage(pageTemplate);
  await buildSite(pageTemplate);
  await checkSimd(join(root, 'build/wasm/lattice-lab.wasm'));
  checkSize();
});
