// What makes an entry in History, its bounds, and a storage that is full.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importModules } from '../../support/modules.mjs';

const { BrowserStore, History, migrate, startEngine } = await importModules(
  'app/history/history',
  'app/site/storage',
  'app/site/migration',
  'core/binary',
);

const texts = (history) => history.list('lines').map(({ text }) => text);
const enter = (history, text, manner = 'edit') => history.enter('lines', 'code', { text }, manner);

function type(history, added) {
  for (const key of added) {
    const text = history.present('lines', 'code')?.text ?? '';
    enter(history, key === '\b' ? text.slice(0, -1) : text + key);
  }
}

test('a run of typing, with its corrections, makes one entry', () => {
  const history = new History(new Map());
  type(history, 'y = 2z\bx + 3\b\b\b- 1\nx = 4');
  assert.deepEqual(texts(history), ['y = 2x - 1\nx = 4']);
});

test('text that is erased key by key, typed over, or cut by the block is kept', () => {
  const history = new History(new Map());
  type(history, `print(first)${'\b'.repeat(12)}print(second)`);
  enter(history, 'a');
  type(history, ' = 1\nb = 2\nc = 3\nd = 4\ne = 5');
  enter(history, 'a = 1\nd = 4\ne = 5');
  assert.deepEqual(texts(history), [
    'a = 1\nd = 4\ne = 5',
    'a = 1\nb = 2\nc = 3\nd = 4\ne = 5',
    'print(second)',
    'print(first)',
  ]);
});

test('a short text that is erased key by key is kept whole, and what is left of it on the way is not', () => {
  for (const text of ['9', '27', '2187', '100 100', 'x=1\ny=2']) {
    const history = new History(new Map());
    type(history, `${text}${'\b'.repeat(text.length)}81`);
    assert.deepEqual(texts(history), ['81', text]);
  }
});

test('erasing an example or a link’s input key by key makes no entry', () => {
  for (const arrive of ['show', 'visit']) {
    const history = new History(new Map());
    history[arrive]('lines', 'code', { text: '243' });
    type(history, '\b\b\b81');
    assert.deepEqual(texts(history), ['81']);
  }
});

test('typing that passes through an older entry’s text leaves that entry', () => {
  const history = new History(new Map());
  enter(history, 'x = 1', 'whole');
  enter(history, '', 'whole');
  type(history, 'x = 12');
  assert.deepEqual(texts(history), ['x = 12', 'x = 1']);
});

test('marks stay with the input that they were made on, and a drag makes one entry', () => {
  const history = new History(new Map());
  const figure = (text, keys, manner) => history.enter('lines', 'figure', { text, keys }, manner);
  for (const text of ['y = 0', '2x - 3y + 1 = 0', 'x = 5']) figure(text, '', 'drag');
  figure('x = 5', 'marks=point 5,0', 'mark');
  figure('x = 6', '', 'edit');
  assert.deepEqual(
    history.list('lines').map(({ text, keys }) => [text, keys]),
    [
      ['x = 6', ''],
      ['x = 5', 'marks=point 5,0'],
    ],
  );
});

test('a drag does not write over the input that was typed or pasted before it', () => {
  for (const manner of ['edit', 'whole']) {
    const history = new History(new Map());
    history.enter('lines', 'figure', { text: 'y = 2x  # my failing test' }, manner);
    for (const text of ['y = x', 'y = 0']) history.enter('lines', 'figure', { text }, 'drag');
    assert.deepEqual(texts(history), ['y = 0', 'y = 2x  # my failing test']);
  }
});

test('a lab keeps its newest 30 programs, which neither inputs nor starters push out', () => {
  const history = new History(new Map());
  for (let i = 0; i < 35; i++) enter(history, `print(${i})`, 'whole');
  for (let i = 0; i < 35; i++) {
    history.enter('lines', 'figure', { text: `x = ${i}` }, 'whole');
    history.show('lines', 'code', { text: `starter ${i}` });
  }
  const programs = history.list('lines').filter(({ kind }) => kind === 'code');
  assert.deepEqual(
    programs.map(({ text }) => text),
    Array.from({ length: 30 }, (_, i) => `print(${34 - i})`),
  );
});

test('a tab that only looks at an entry does not write back its older text', () => {
  const store = new Map();
  const [first, second] = [new History(store), new History(store)];
  type(first, 'x = 1');
  assert.equal(second.present('lines', 'code').text, 'x = 1');
  type(first, '0');
  second.amend('lines', 'code', { language: 'c' });
  assert.deepEqual(texts(first), ['x = 10']);
});

test('a damaged entry is passed over', () => {
  const history = new History(new Map(['{', 'null\nx', '{"time":"x"}\nx'].map((bad, i) => [`lines.code.${i}`, bad])));
  enter(history, 'print(1)');
  assert.deepEqual(texts(history), ['print(1)']);
});

/** A store over a `localStorage` that holds `room` characters of values. */
function storeWithRoom(context, room) {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (Object.values({ ...storage, [key]: value }).join('').length > room) throw new Error('full');
      storage[key] = value;
    },
  });
  const addEventListener = () => {};
  Object.assign(globalThis, { localStorage: storage, addEventListener, document: { addEventListener } });
  return new BrowserStore();
}

const stored = () => texts(new History(new BrowserStore())).map((text) => text[0]);

test('when the storage is full the oldest goes first, but not for an example or for what can never fit', (context) => {
  const store = storeWithRoom(context, 1000);
  const history = new History(store);
  for (const letter of 'abcd') {
    enter(history, letter.repeat(300), 'whole');
    assert.equal(store.flush(), true);
  }
  assert.deepEqual(stored(), ['d', 'c', 'b']);
  history.show('lines', 'code', { text: 's'.repeat(300) });
  assert.equal(store.flush(), true);
  enter(history, 'e'.repeat(2000), 'whole');
  assert.equal(store.flush(), false);
  assert.deepEqual(stored(), ['d', 'c', 'b']);
  assert.equal(texts(history)[0][0], 'e');
});

test('a program that a tab of the earlier release saves after the migration is the newest, and is not pushed out', (context) => {
  const store = storeWithRoom(context, Infinity);
  localStorage.setItem('lattice-lab:1:lines.code', 'print("before")');
  migrate(store);
  const history = new History(store);
  for (let i = 0; i < 29; i++) enter(history, `print(${i})`, 'whole');
  localStorage.setItem('lattice-lab:1:lines.code', 'print("after")');
  migrate(store);
  const reopened = new History(store);
  assert.equal(reopened.present('lines', 'code').text, 'print("after")');
  enter(reopened, 'print("next")', 'whole');
  assert.deepEqual(texts(reopened).slice(0, 2), ['print("next")', 'print("after")']);
});

test('a saved list inside a function that is now refused opens on its rows, and its text stays in History', async (context) => {
  const engine = await startEngine();
  const store = storeWithRoom(context, Infinity);
  const typed = 'print(mine([[1, 0, -1], [0, 1, -2]]))';
  localStorage.setItem('lattice-lab:1:lines.figure', `lab=lines\n${typed}`);
  migrate(store, engine);
  assert.deepEqual(texts(new History(store)), ['x - 1 = 0\ny - 2 = 0', typed]);
});
