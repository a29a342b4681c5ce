// Lists the folders of the judge's languages: once for the page and once for the command line, so that neither
// bundles the other's code.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';

/** A language's folder is one that has a `page.ts`. Returns each file's name and text. */
export function writeLanguages() {
  const run = join(root, 'web/judge/run');
  const folders = readdirSync(run).filter((name) => existsSync(join(run, name, 'page.ts')));
  return ['page', 'process'].map((part) => {
    const imports = folders.map((name) => `import * as ${name} from '../../judge/run/${name}/${part}.js';\n`);
    return [`languages/${part}.ts`, `${imports.join('')}\nexport default { ${folders.join(', ')} };\n`];
  });
}
