// Sets up what is missing, and builds dist/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compileWasm } from './compile.mjs';
import { generateSeam } from './seam/index.mjs';
import { needPackages } from './setup/packages.mjs';
import { main, root, Stop, say } from './setup/shell.mjs';
import { checkSimd } from './simd.mjs';
import { FIRST_PICTURE_LIMIT, firstPictureSize } from './site/size.mjs';

await main(async () => {
  needPackages();
  generateSeam();
  await compileWasm();
  say('Bundling the site, the API and the CLI');
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  // These import npm packages, which may only just have been installed.
  const { buildPackage } = await import('./site/package.mjs');
  const { buildSite } = await import('./site/site.mjs');
  await buildSite(await buildPackage());
  await checkSimd(['figure.wasm', 'lattice-lab.wasm'].map((name) => join(root, 'build/wasm', name)));
  const size = firstPictureSize('script');
  say(`A script tag's first picture takes ${(size / 1000).toFixed(1)} kB gzipped`);
  if (size > FIRST_PICTURE_LIMIT) throw new Stop(`that is more than the limit of ${FIRST_PICTURE_LIMIT / 1000} kB`);
});
