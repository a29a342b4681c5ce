// esbuild makes a chunk for each set of parts that share some code, which would cut a first picture into many small
// files, each compressed by itself. If every part imports the whole element, the element stays in one.
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';

const NAMESPACE = 'part';

/** @type {import('esbuild').Plugin} */
export const wholeElementInEveryPart = {
  name: 'whole-element',
  setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      return { ...(await resolve(path, { resolveDir, kind: 'import-statement' })), namespace: NAMESPACE };
    });
    onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
      resolveDir: root,
      contents: `import ${JSON.stringify(join(root, 'web/element/index.ts'))};
        import * as part from ${JSON.stringify(path)};
        export * from ${JSON.stringify(path)};
        export default part.default;`,
    }));
  },
};
