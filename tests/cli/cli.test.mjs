import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { load } from '../../dist/node.js';
import { CLI, cli, finish, root, scratch, scratchFile, start, startCli } from '../support/cli.mjs';
import { asText, squaresByBoxes } from '../support/oracles.mjs';
import { readGif, readPng } from '../support/pictures.mjs';
import { FIVE_LINES, FIVE_LINES_ROWS, SAMPLES } from '../support/samples.mjs';

async function prints(args, expected, input) {
  const { stdout, stderr, status } = await cli(args, input);
  assert.deepEqual({ stdout, status }, { stdout: expected, status: 0 }, `${args}: ${stderr}`);
  return stderr;
}

async function refuses(args, message, input) {
  const { stdout, stderr, status } = await cli(args, input);
  assert.deepEqual({ stdout, status }, { stdout: '', status: 2 }, String(args));
  assert.match(stderr, message);
  return stderr;
}

describe('solving', { concurrency: 2 }, () => {
  for (const [lab, samples] of Object.entries(SAMPLES)) {
    test(`${lab} answers the judge’s samples from standard input, and says nothing else`, async () => {
      for (const [input, output] of samples) assert.equal(await prints([lab], output, input), '');
    });
  }

  test('the samples of BOJ 1030 and TopCoder SquaresInsideLattice come out through options', async () => {
    const framed = asText(['00000', '01110', '01110', '01110', '00000']);
    await prints('carpet 5 --base 5 --hole 3 --window 0,4,0,4 --chars 01'.split(' '), framed);
    const part = asText(['101001', '100000', '000000', '001001', '000000', '000011', '001011', '000011']);
    await prints('carpet 27 --window 4,11,5,10 --chars 01'.split(' '), part);
    await prints(['squares', '--area', 'all'], '1\n10\n20\n23940\n', '1 1\n2 3\n3 3\n27 19\n');
  });

  test('--json prints the judge’s array', () =>
    prints(['lines', FIVE_LINES, '--json'], `${JSON.stringify(FIVE_LINES_ROWS)}\n`));

  test('a file is read, in UTF-16 too', () =>
    prints(['squares', '-f', scratchFile('grid', Buffer.from('\uFEFF4 4\r\n', 'utf16le'))], '28\n'));

  test('loose arguments share a row, and whole rows get one each', async () => {
    await prints(['squares', '4', '4'], '28\n');
    await prints(['squares', '2 2', '3x3'], '4\n12\n');
    await prints(['squares', '100,200', '300,400'], asText([squaresByBoxes(100, 200), squaresByBoxes(300, 400)]));
    await prints(['squares', '1,000', '2,000'], `${squaresByBoxes(1000, 2000)}\n`);
    await prints(['lines', 'y = 1', 'x = 1', 'x = -1'], '*.*\n');
    await prints(['lines', '1,100,100', '0,1,0'], '*\n');
  });

  test('an argument that starts with a minus is input', async () => {
    await prints(['lines', '-1,0,0', '0,1,0', '-x-y=-1'], '*.\n**\n');
    await refuses(['squares', '3', '-3'], /cannot be negative/);
  });

  test('notes go to standard error, and the exit is 0', async () => {
    assert.match(await prints(['lines', 'x=0', 'x=1'], ''), /no star/);
    assert.match(await prints(['lines', 'x=0', 'y=0', '2x=0'], '*\n'), /Rows 1 and 3 are the same line/);
    assert.match(await prints(['squares'], '0\n4\n', '0 5\n2 2\n0 0\n3 3\n'), /ignored/);
  });

  test('bad input and usage exit with 2 and a reason', async () => {
    await refuses([], /^Usage/);
    await refuses(['cubes'], /no command “cubes”/);
    await refuses(['carpet', '10'], /9 and 27/);
    await refuses(['carpet', '19683'], /100,000,000/);
    await refuses(['carpet', '3', '--area', 'odd'], /--area/);
    await refuses(['lines'], /empty/);
    await refuses(['lines', '[[1,0,0],[0,0,-2]]'], /Row 2/);
    await refuses(['lines', '-f', join(scratch, 'absent')], /Cannot read/);
    await refuses(['lines', 'x=1', '-f', '-'], /not both/);
  });

  test('messages are in Korean where the locale is', async () => {
    const inKorean = async (...args) => (await cli(args, '', { env: { LC_ALL: 'ko_KR.UTF-8' } })).stderr;
    assert.match(await inKorean('carpet', '10'), /거듭제곱/);
    assert.match(await inKorean('carpet', '--colour'), /“--colour” 옵션은 없습니다/);
    assert.match(await inKorean('serve', 'here'), /사용법: lattice-lab serve/);
  });

  test('control characters never reach the terminal', async () => {
    for (const args of [['\x1b[2J'], ['lines', '-f', '\x1b[2J'], ['squares', '2 2', '--area', '\x1b\x9b']]) {
      assert.doesNotMatch((await refuses(args, /\\u001B/)).trimEnd(), /\p{Cc}/u);
    }
  });

  test('a reader that leaves early is no failure', async () => {
    const child = startCli(['carpet', '2187']);
    child.stdout.once('data', () => child.stdout.destroy());
    const { stderr, status } = await finish(child);
    assert.deepEqual({ stderr, status }, { stderr: '', status: 0 });
  });

  test('a write that stops part way is an error', async () => {
    const limited = ['sh', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$@" >"$0"', join(scratch, 'short')];
    const { stderr, status } = await finish(start([...limited, process.execPath, CLI, 'carpet', '243']));
    assert.equal(status, 2);
    assert.match(stderr, /^lattice-lab: Cannot write the output/);
  });

  test('--help and --version print to standard output', async () => {
    assert.match((await cli(['lines', '--help'])).stdout, /^Usage:/);
    await prints(['--version'], `${JSON.parse(readFileSync(join(root, 'package.json'))).version}\n`);
  });
});

describe('check', { concurrency: 2 }, () => {
  const grids = scratchFile('grids', SAMPLES.squares[0][0]);

  test('exits with 0 for a right output', () => prints(['check', 'squares', grids, '-'], 'Correct.\n', '4\n12\n28'));

  test('lists each wrong row of a batch and the cause, and exits with 1', async () => {
    const { stdout, status } = await cli(['check', 'squares', grids, '-'], '4\n10\n20\n');
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^Line 2: expected 12, but got 10\.\nLine 3: expected 28, but got 20\.\nOnly upright squares /,
    );
    assert.match(stdout, /#lab=squares&step=tilted\.1\n$/);
  });

  test('--json prints what ll.check returns', async () => {
    const { stdout } = await cli(['check', 'squares', grids, '-', '--json'], '4\n12\n28\n0\n');
    assert.deepEqual(JSON.parse(stdout), {
      correct: false,
      difference: { line: 4, column: 1, expected: null, actual: '0' },
      causes: ['terminator-answered'],
    });
  });

  test('shows an invisible character by its number', async () => {
    const { stdout } = await cli(['check', 'carpet', scratchFile('side', '3'), '-'], '***\n*\0*\n***\n');
    assert.match(stdout, /^Line 2, column 2: expected a space, but got “\\u0000”/);
  });

  test('reports each test of Programmers’ console', async () => {
    const asked = '입력값 〉\t[[1, -1, 0], [2, -1, 0]]\n기댓값 〉\t["*"]\n실행 결과 〉\t';
    const file = scratchFile('console', `테스트 1\n${asked}테스트를 통과하였습니다.\n테스트 2\n${asked}IndexError\n`);
    const { stdout, status } = await cli(['check', 'lines', file, file]);
    assert.equal(stdout, '테스트 1:\n  Correct.\n테스트 2:\n  The program gave no result.\n  IndexError\n');
    assert.equal(status, 1);
  });

  test('exits with 2 for a bad input', () => refuses(['check', 'carpet', '-', grids], /power of 3/, '10'));
});

describe('render', { concurrency: 2 }, () => {
  async function rendered(link, name) {
    await prints(['render', link, '-o', join(scratch, name), '--size', '241x180'], '');
    return readFileSync(join(scratch, name));
  }

  for (const lab of ['carpet', 'lines', 'squares']) {
    test(`a PNG of ${lab} holds the pixels of ll.draw`, async () => {
      const drawn = (await load()).draw(`lab=${lab}`, { width: 241, height: 180 });
      const png = readPng(await rendered(`http://127.0.0.1:8080/#lab=${lab}`, `${lab}.png`));
      assert.deepEqual([png.width, png.height], [241, 180]);
      assert.equal(Buffer.compare(png.data, new Uint8Array(drawn.data)), 0);
    });

    test(`an SVG of ${lab} is well-formed XML of that size`, async () => {
      const script =
        'import sys, xml.etree.ElementTree as t; s = t.parse(sys.stdin).getroot(); print(s.tag, s.get("width"))';
      const { stdout } = await finish(start(['python3', '-c', script]), await rendered(`lab=${lab}`, `${lab}.svg`));
      assert.equal(stdout, '{http://www.w3.org/2000/svg}svg 241\n');
    });

    test(`a GIF of ${lab} has several frames of that size`, async () => {
      const { width, height, frames } = readGif(await rendered(`lab=${lab}`, `${lab}.gif`));
      assert.deepEqual([width, height, frames > 1], [241, 180, true]);
    });
  }

  test('a bad link, size or name is refused, and no file is written', async () => {
    const file = join(scratch, 'refused.png');
    await refuses(['render', 'lab=carpet&side=10', '-o', file], /power of 3/);
    await refuses(['render', 'lab=carpet', '-o', file, '--size', '4097x1'], /4,096/);
    await refuses(['render', 'lab=carpet&side=10', '-o', `${file}.html`], /power of 3/);
    await refuses(['render', 'lab=carpet', '-o', `${file}.html`, '--size', '9x9'], /--size is for a picture/);
    await refuses(['render', 'lab=carpet', '-o', file, '--caption', 'x'], /--caption is for a page/);
    await refuses(['render', 'lab=carpet', '-o', `${file}.bmp`], /Usage/);
    await refuses(['render', 'lab=carpet', '-o', join(file, 'inner.png')], /Cannot write/);
    assert.ok(!existsSync(file));
  });
});

describe('serve', () => {
  let server;
  let address;
  before(async () => {
    server = startCli(['serve', '--port', '0']);
    address = new URL(String((await once(server.stdout, 'data'))[0]).trim());
  });
  after(() => server.kill());

  /** Unlike fetch, this sends the path as it is written. */
  async function request(path) {
    const [response] = await once(get({ host: address.hostname, port: address.port, path, agent: false }), 'response');
    return response.resume();
  }

  test('serves the wasm on loopback, with its type and open CORS', async () => {
    const { statusCode, headers } = await request('/lattice-lab.wasm');
    assert.deepEqual(
      [address.hostname, statusCode, headers['content-type'], headers['access-control-allow-origin']],
      ['127.0.0.1', 200, 'application/wasm', '*'],
    );
  });

  test('serves nothing outside the site, and survives a malformed path', async () => {
    for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/..%2fcli.js', '/..\\cli.js', `/${CLI}`, '/%', '/%00']) {
      assert.equal((await request(path)).statusCode, 404, path);
    }
  });

  test('refuses a port that is taken', () => refuses(['serve', '--port', address.port], /already in use/));
});
