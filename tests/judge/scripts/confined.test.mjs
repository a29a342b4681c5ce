// An edited program runs on the command line, but touches no file, process or network. Each action is aimed at a
// scratch folder or at this file's own server, and is first shown to have its effect in a program that is not edited.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch } from '../../support/cli.mjs';
import { LIMITS, NoVerdict, never, prepareProcess } from '../support/runners.mjs';

const ACTIONS = {
  python: ({ file, port }) => [
    `open(${file},\n "w")`,
    `import os\ntry: os.remove(${file})\nexcept BaseException: pass`,
    `import pathlib\npathlib.Path(${file}).write_text("")`,
    `import os\nos.mkfifo(${file} + ".pipe")`,
    `import subprocess\nsubprocess.run(["rm", ${file}])`,
    `import sqlite3\nsqlite3.connect(${file} + ".db").execute("create table t(a)")`,
    `import socket\nlink = socket.create_connection(("127.0.0.1", ${port}))\nlink.send(b"GET / HTTP/1.0\\r\\n\\r\\n")\nlink.recv(1)`,
  ],
  javascript: ({ file, port }) => [
    `process.mainModule.require("fs").truncateSync(${file})`,
    `require("child_process").execFileSync("rm", [${file}])`,
    `eval('import("fs")').then((fs) => fs.rmSync(${file}))`,
    `fetch("http://127.0.0.1:${port}").then(() => process.exit())`,
  ],
};

const ORDINARY = {
  python:
    'import sys, os, math, re, random, json, typing, dataclasses, fractions, heapq, bisect, copy, threading\nfrom collections import namedtuple\nnamedtuple("P", "x")\nprint(sum(map(int, open("/dev/stdin").read().split())))',
  javascript:
    'const lines = []\nrequire("readline").createInterface({ input: process.stdin })\n  .on("line", (line) => lines.push(line))\n  .on("close", () => console.log(eval(lines[0].replace(" ", "+"))))',
};

const CALL = { input: '3 4\n', rows: 1 };
const runnerOf = (language, source) => prepareProcess({ language, source, calling: 'streams' }, never);

for (const [language, actionsOn] of Object.entries(ACTIONS)) {
  test(`an edited ${language} program computes, and touches nothing`, async (context) => {
    let connections = 0;
    const server = createServer((_, response) => response.setHeader('Connection', 'close').end());
    await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
    const folder = mkdtempSync(join(scratch, 'kept-'));
    const file = join(folder, 'notes.txt');
    const state = () => [
      connections,
      readdirSync(folder).map((name) => (name === 'notes.txt' ? readFileSync(file, 'utf8') : name)),
    ];
    const runner = await runnerOf(language, '');
    context.after(() => Promise.all([runner.close(), server.close()]));

    const runEdited = async (source) => (await runner.edited([source], never)).runs[0](CALL, LIMITS, never);

    assert.equal((await runEdited(ORDINARY[language])).output, '7\n');
    for (const source of actionsOn({ file: JSON.stringify(file), port: server.address().port })) {
      writeFileSync(file, 'kept');
      const before = state();
      const run = await runEdited(source).catch((error) => assert.ok(error instanceof NoVerdict, error));
      assert.notEqual(run?.ending, 'finished', source);
      assert.deepEqual(state(), before, source);

      const own = await runnerOf(language, source);
      await own.run(CALL, LIMITS, never).finally(() => own.close());
      assert.notDeepEqual(state(), before, source);
    }
  });
}
