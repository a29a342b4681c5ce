// The package, installed outside the checkout: from a tarball with no compiler, and from git.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { build, createServer } from 'vite';
import { expect, figureIn, listen, test } from '../support/browser.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const tool = (name) => join(root, 'node_modules/.bin', name);

// npm's settings for this checkout must not follow the commands out of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package_|lifecycle_)/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

test.describe.configure({ mode: 'serial', timeout: 900_000 });

let scratch;
let tarball;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'lattice-lab-package-'));
  // Some versions of npm run `prepare` whatever they are told, which would rebuild the site under the other tests.
  const copy = join(scratch, 'packed');
  for (const path of ['dist', 'src/api/lattice_lab.h', 'package.json', 'LICENSE'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare');
  tarball = join(copy, run(copy, 'npm', 'pack', '--silent').trim());
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function install(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module", "private": true }');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  return project;
}

async function expectWorking(project, page) {
  const bin = join(project, 'node_modules/.bin/lattice-lab');
  expect(run(project, bin, 'squares', '4', '4')).toBe('28\n');
  const script = `import 'lattice-lab/element'; import { load } from 'lattice-lab';
    console.log((await load()).plotLines('y=1;x=1;x=-1').rows()[0], typeof document, typeof customElements)`;
  expect(run(project, process.execPath, '--input-type=module', '-e', script)).toBe('*.* undefined undefined\n');

  const server = spawn(bin, ['serve', '--port', '0']);
  try {
    await page.goto(`${String((await once(server.stdout, 'data'))[0]).trim()}#lab=squares&grid=3x3`);
    expect(await (await figureIn(page)).answer()).toBe('12\n');
  } finally {
    server.kill();
  }

  writeFileSync(
    join(project, 'index.html'),
    '<lattice-lab lab="squares" grid="2x2" step="points.1"></lattice-lab><script type="module" src="./main.js"></script>',
  );
  writeFileSync(
    join(project, 'main.js'),
    `import 'lattice-lab/element'; import { load } from 'lattice-lab';
    load().then((ll) => { document.title = ll.countOddSquares(4, 4); });`,
  );
  const settings = { root: project, configFile: false, logLevel: 'error' };
  await build(settings);
  const built = await listen(sirv(join(project, 'dist')));
  const developing = await (
    await createServer({ ...settings, server: { host: '127.0.0.1', port: 0, hmr: false } })
  ).listen();
  try {
    for (const address of [built.origin, developing.resolvedUrls.local[0]]) {
      await page.goto(address);
      const figure = await figureIn(page);
      expect(await figure.answer()).toBe('4\n');
      await expect(figure.sentence).toContainText('N = m + 1 = 3');
      await expect(page).toHaveTitle('28');
    }
  } finally {
    built.close();
    await developing.close();
  }
}

test('the tarball passes publint and attw', () => {
  expect(run(root, tool('publint'), '--strict', tarball)).toContain('All good');
  expect(run(root, tool('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed')).toContain(
    'lattice-lab/element',
  );
});

test('installed from the tarball, the CLI, the API, its types, serve and Vite work', async ({ page }) => {
  const project = install('from-tarball', tarball);
  await expectWorking(project, page);
  writeFileSync(
    join(project, 'use.ts'),
    `import 'lattice-lab/element'; import { load, LatticeError } from 'lattice-lab';
    const count: bigint = (await load()).countOddSquares(4, '4');
    const figure = document.createElement('lattice-lab');
    document.body.append(figure);
    figure.addEventListener('error', ({ detail }) => detail instanceof LatticeError && console.log(detail.code, count, figure.answer?.length));
    // @ts-expect-error: there is no such lab.
    (await load()).solve('circles', '');`,
  );
  expect(
    run(project, tool('tsc'), '--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', 'use.ts'),
  ).toBe('');
});

test('installed from git, it builds itself and works the same', async ({ page }) => {
  const repository = join(scratch, 'repository');
  for (const path of run(root, 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n')) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    cpSync(join(root, path), join(repository, path));
  }
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '--all');
  run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '--message',
    'Snapshot',
  );
  await expectWorking(install('from-git', `git+file://${repository}`), page);
});
