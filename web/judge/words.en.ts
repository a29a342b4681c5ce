// What the judge says of a program or an output, on the page and the command line, in English.
import { counted, grouped } from '../core/words.js';
import { signed } from './numbers.js';

/** A variable of the program, and the side of the stars' box that it holds. */
type Bound = { name: string; axis: string; end: 'smallest' | 'largest' };
type Keeps = 'smaller' | 'larger';

export const en = {
  titles: {
    accepted: 'Accepted',
    'wrong-answer': 'Wrong answer',
    'runtime-error': 'Runtime error',
    'time-limit': 'Time limit exceeded',
    'memory-limit': 'Memory limit exceeded',
    'output-limit': 'Output limit exceeded',
    'compile-error': 'Compile error',
  },
  /** The title of a verdict that rests on an estimate. */
  probably: (title: string) => `${title} (probably)`,

  /** The verdict in one sentence. */
  verdicts: {
    accepted: (tried: number) => `The program is right on all ${counted(tried, 'input')} tried.`,
    compileError: 'The program does not compile.',
    wrongAnswer: 'The program gives a wrong answer on this input.',
    printedNothing: 'The program printed nothing.',
    inputUnread: 'The program never reads its input.',
    surplus: 'The answer is right, but the program prints other things too.',
    crashBySignal: (signal: string) => `The program crashes on this input (signal ${signal}).`,
    crashByStatus: (status: string) => `The program crashes on this input (exit status ${status}).`,
    timeOut: (seconds: number) => `The program does not finish this input in ${seconds} s.`,
    outOfMemory: (megabytes: number) => `The program needs over ${megabytes} MB on this input.`,
    outOfMemoryGuessed: (megabytes: number) =>
      `The program seems to need over ${megabytes} MB on this input. That is an estimate, from the arrays and strings that it holds.`,
    endlessOutput: 'The program gives far more output than the answer has, and was stopped.',
  },
  /** What to do, where no line or known mistake says it. Each follows another sentence. */
  advice: {
    print: 'The judge reads what you print, so check that the program reaches a line that prints the answer.',
    endless: 'Look for a loop or a recursion that never ends.',
    widerType: (type: string) => `If any step that leads to this number uses int, use ${type} there.`,
    specialCase: 'Check how your program handles that case.',
    /** `step` is `checkCase`, or the lab's `nextStep`. */
    noLineSo: (step: string) => `No single line was found to be at fault, so ${step}.`,
    checkCase: 'check how your program handles that case',
  },
  onlyAtExtreme:
    'You are close: the samples and the ordinary inputs pass. This input is extreme but allowed, and the real judge may never have tried it.',
  /** The inputs that an accepted program was right on, by their kind. */
  passed: {
    sample: (count: number) => counted(count, 'sample'),
    ordinary: (count: number) => counted(count, 'ordinary input'),
    extreme: (count: number) => counted(count, 'extreme input'),
    largest: (count: number) => `${counted(count, 'input')} of the largest size`,
  },
  cutShort: (skipped: number) => `The test was cut short: ${counted(skipped, 'planned input')} did not run.`,

  /** Why there is no verdict. */
  noVerdict: {
    tooLong: 'The program is longer than the limit of 256 KiB.',
    modelFails: 'The program ran out of time, but the model solution does not run here either, so there is no verdict.',
    noReply: 'The site has not answered for 10 seconds. Check the connection and try again.',
    nothingRan: 'No input was run.',
    judgeFailed: (reason: string) => `The judge itself has failed (${reason}). Check the connection and try again.`,
  },

  /** Each stands under a line that does not compile because of what copying has added. */
  copied: {
    lineNumbers: 'The line numbers were copied along with the code. Remove them.',
    oddSpaces:
      'This line has a no-break or invisible space, as code copied from a web page often does. Use ordinary spaces.',
    curlyQuotes: 'This line has curly quotes, as code copied from a web page often does. Use straight quotes.',
  },

  /** What the judge is doing now. */
  progress: {
    preparing: () => 'Preparing the program…',
    trying: (run: number, of?: number) => `Trying input ${run} of ${of}…`,
    timing: () => 'Timing the model solution…',
    confirming: () => 'It ran out of time. Running it again, to be sure…',
    shrinking: (run: number) => `Found a failure. Shrinking it, run ${run}…`,
    mending: () => 'Trying small changes to the code…',
    explaining: () => 'Looking for the reason…',
  },

  widespread: 'The program fails on most inputs, so check its main steps before its special cases.',

  /** Compares the failing input with the nearest that passes. `fails` is `wrong` or `slow`. */
  contrast: {
    wrong: 'wrong',
    slow: 'too slow',
    betweenRows: ' and ',
    rowAdded: (row: string, fails: string) => `Right without ${row}, ${fails} once it is added.`,
    /** `some` and `all` are phrases such as "3 lines", and `count` is the number in `all`. */
    rowsAdded: (v: { some: string; all: string; count: number; fails: string }) =>
      `Right with ${v.some} of this input, ${v.fails} with all ${grouped(v.count)}.`,
    reordered: (rows: string) => `Right with the same ${rows} in another order.`,
    rowChanged: (from: string, to: string, fails: string) => `Right with ${from}, ${fails} once it is ${to}.`,
    rowsChanged: (from: string, to: string, fails: string) => `Right with ${from}, ${fails} once they are ${to}.`,
    nearest: (summary: string) => `The nearest input found on which it is right has ${summary}.`,
  },

  speed: {
    limit: (seconds: string) => `The limit on this device is ${seconds} s.`,
    close: 'That is close: the judge itself might not pass it.',
    own: (input: string, seconds: string) => `The slowest of the largest inputs (${input}) took ${seconds} s.`,
    model: (seconds: string) => `The model solution, in the same language, takes ${seconds} s for it here.`,
  },

  /** Each stands under a line of the program. */
  places: {
    shows: 'Work back from here to find where that came from.',
    surplus: 'This line prints text that is not part of the answer. Remove it.',
    sharedRows:
      'This puts one and the same row in the grid many times, so a write to one row changes them all. Make a new one for each row.',
    sentinel: (value: number) =>
      `The program fails when a star has the coordinate ${signed(value)}, which this line mentions, and is right one step to either side.`,
    sentinelAsLimit: (value: number, right: number) =>
      `The program fails when a star has the coordinate ${signed(value)}, which this line mentions, and is right at ${signed(right)}.`,
    /** Follows either of those two. */
    useFlag: 'A star can lie there, so mark “no star” with a flag and not with a number.',
  },

  /** Each stands under the line where a minimum or a maximum starts, or is updated. */
  bounds: {
    tooNear: (v: Bound & { start: number; due: number }) =>
      `${v.name} starts at ${signed(Math.round(v.start))} and stays there, because the ${v.end} ${v.axis} of this input is ${signed(v.due)}.`,
    leastPositive: (v: Bound & { due: number }) =>
      `${v.name} starts at the smallest positive number, not the most negative, so it never reaches the ${v.end} ${v.axis} of this input, ${signed(v.due)}.`,
    /** `others` are the other bounds that start too near. */
    startAtFirst: (others: string[]) =>
      `Start it at the first star instead${others.length > 0 ? `, and do the same for ${others.join(', ')}` : ''}.`,
    skipped: (v: Bound) =>
      `${v.name} never gets the ${v.end} ${v.axis}, because this test is skipped when the one before it holds. One star can set both bounds, so make this an if of its own.`,
    wrongWay: (name: string, keeps: Keeps) =>
      `${name} never changes: this line keeps the ${keeps} value, and no star’s is ${keeps} than its start. Keep the ${keeps === 'smaller' ? 'larger' : 'smaller'} one instead.`,
    wrongEnd: (name: string, keeps: Keeps, line: number) =>
      `${name} never changes: line ${line} keeps the ${keeps} value, and no star’s is ${keeps} than this start. A minimum must start high and keep the smaller value, and a maximum must start low and keep the larger.`,
  },

  /** Stands under a line where a small edit makes the program right. `edit` is made of the first two sentences. */
  repair: {
    part: (from: string, to: string) => `Change “${from}” to “${to}”.`,
    otherLines: (lines: number[]) => `Do the same on line${lines.length > 1 ? 's' : ''} ${lines.join(', ')}.`,
    mendsAll: (edit: string, others: number) =>
      `${edit} The program is then right on this input and ${counted(others, 'other')}. This change was found by trial, so check that it is what you meant.`,
    mendsSome: (edit: string, others: number) =>
      `${edit} That mends this input and ${counted(others, 'other')}, but some still fail.`,
    mendsTrap: (trap: string, edit: string) => `${trap} ${edit}`,
  },
  /** The known traps of a language. */
  traps: {
    sharedRows: 'Every row here is one and the same, so a write to one row changes them all.',
    leastPositive: (name: string) =>
      `${name} is the smallest positive number, not the most negative, so a maximum that starts there never comes down to 0 or below.`,
    textSort: 'With no comparison given, sort orders numbers as text: 10 comes before 9.',
    logarithm: 'A floating logarithm may fall just short of a whole number.',
  },

  /** Something right, in the wrong place. */
  mixUps: {
    rightForAnother: 'This output is the right answer to another input, so check which one the program was given:',
    /** Comes before the explanation of such an output, which may be beside the point. */
    ifFromThis: 'If the program did print it for the present input:',
    cpp: 'This program does not compile as C, but it does as C++.',
    otherLab: (name: string) => `This looks like a program for another problem, “${name}”.`,
  },

  /** What is wrong with a result as a whole. `text` is the start of the offending value. */
  flaws: {
    code: () => 'This is a program, not its output. Run it, and give what it prints.',
    submission: () =>
      'This is the list of a submission’s hidden tests, which shows no input or output. Press 코드 실행 instead, and give the text under 실행 결과.',
    'time-out': () => 'This is a time-out message: the program was stopped before it gave a result.',
    error: (text: string) => `The program stopped with an error before it finished: ${text}`,
    null: () => 'There is no answer, because a function returns nothing. Printing the answer does not return it.',
    'no-return': () =>
      'The program ended before solution returned. The judge takes what it returns, not what it prints.',
    'input-unread': () => 'The program never reads its input. Read it from standard input, where the judge puts it.',
    'other-input': () =>
      'This console is from another input. Run the program on the input given, or give the console as the input too.',
    'printed-list': () =>
      'The judge would not accept a list. Print each row on a line of its own, with no brackets, quotes or commas.',
    'not-a-list': (text: string) =>
      `The result is ${text}, but the judge takes a list of strings, one for each row, even if there is only one.`,
    'not-strings': (text: string) => `The list holds ${text}, but each of its rows must be one string.`,
    'line-break': (text: string) =>
      `The string ${text} holds a line break. Each row is a string of its own, with none.`,
  },
  surplus: (line: number, text: string) =>
    `The answer is right, but the program prints other things too, such as “${text}” on output line ${line}. Remove them before you submit.`,
  /** Follows an error message of a kind that the lab has no advice for. */
  crashed: 'The walkthrough shows each value that this input should give.',

  /** The known mistakes that all labs share. */
  causes: {
    'invisible-characters': 'Only spaces or invisible characters differ.',
  },
  /** Each follows that sentence, and says how they differ. `where` is the first such place. */
  spacing: {
    emptyLine: (where: string) => `${where} is empty. Print no empty line before or between the rows.`,
    notSpace: (where: string, name: string) => `${where} holds the character ${name}. Fill blanks with real spaces.`,
    hidden: (where: string, name: string) => `${where} holds the character ${name}, which the answer lacks. Remove it.`,
    indented: (where: string) => `${where} starts with a space, which the answer lacks. Remove it.`,
    separator: (where: string) => `${where} holds a space, which the answer lacks. Print no separators.`,
    collapsed: 'Each run of spaces between your stars is one wide.',
    dropped: 'There are no spaces between your stars.',
    width: (where: string, due: number, got: number) =>
      `${where} should start a run of ${counted(due, 'space')}, but yours has ${grouped(got)}.`,
  },
  /** A number is printed with an n after it. `bigInt.advice` follows either of the other two. */
  bigInt: {
    rightCount: (count: string) => `The count ${count} is right, but it is printed with an n after it.`,
    otherCount: 'The count is printed with an n after it.',
    advice: 'In JavaScript, console.log writes an n after a BigInt, so print String(count).',
  },
  severalCauses: 'More than one mistake gives this output. Yours may be one of these:',
  tellsCausesApart: 'To find out which mistake it is, run your program on this input and check that output:',

  /** Where an output differs from the answer. Rows and cells count from 0; lines and characters count from 1. */
  where: {
    row: (row: number) => `Row ${row} (from 0)`,
    cell: (row: number, column: number) => `Row ${row}, column ${column} (from 0)`,
    outputLine: (line: number) => `Output line ${line}`,
    fileLine: (line: number) => `Line ${line}`,
    fileCharacter: (line: number, column: number) => `Line ${line}, column ${column}`,
  },
  /** How it differs there. */
  difference: {
    missing: (where: string) => `${where} is missing.`,
    extra: (where: string) => `${where} should not be there.`,
    other: (where: string, expected: string, actual: string) => `${where}: expected ${expected}, but got ${actual}.`,
  },
  /** Names for what cannot be quoted. */
  blanks: {
    space: 'a space',
    emptyLine: 'an empty line',
    endOfLine: 'the end of the line',
    endOfRow: 'the end of the row',
  },
  totals: {
    cells: (count: number) => counted(count, 'wrong row'),
    numbers: (count: number) => counted(count, 'wrong answer'),
    stars: (missing: number, extra: number) => `${counted(missing, 'star')} missing, ${grouped(extra)} extra`,
  },
  /** About the size or the characters of an output. */
  remarks: {
    size: (columns: string, rows: string) => `Your picture is ${grouped(columns)} wide and ${grouped(rows)} high.`,
    laid: 'To compare them, your picture was laid where most of its stars match.',
    stray: (star: string, blank: string) =>
      `The answer has two characters only: ${star} for a star, and ${blank} for every other cell.`,
    exact:
      'The stars are right, but the judge compares the list exactly: an empty string counts, and so does a space at the end of one.',
  },
};
