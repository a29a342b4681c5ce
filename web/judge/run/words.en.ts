// What the runners say: what went wrong on a line of a program, and why there is no verdict.
import { counted, grouped } from '../../core/words.js';

export type Size = [columns: number, rows: number];

export const en = {
  /** Errors that read the same in every language. */
  errors: {
    int: 'an int',
    integerOf: (bits: string) => `a ${bits}-bit integer`,
    overflow: (value: string, type: string, wider: string) =>
      `${value} does not fit ${type}. Use ${wider} all the way: in the calculation, and wherever its result is cast or kept.`,
    divisionByZero: 'This divides by zero.',
    outOfRange: 'An index is out of range.',
    indexOutOfRange: (index: string, length: string) => `The index ${index} is out of range for a length of ${length}.`,
    noFile: 'This opens a file that the judge does not have. Remove it, and take the input as the problem gives it.',
    deepRecursion: 'The recursion goes too deep: it may have no end.',
    timeSpent: 'The program was spending its time here when it was stopped.',
    memorySpent: 'The memory runs out here.',
    startingValue: (value: string) =>
      `This works with ${value}, which looks like a starting value that was never replaced. If so, the cause is earlier.`,
  },

  /** Compile errors in C, C++ and Java. */
  compiler: {
    unknownName: (name: string) =>
      `The name ${name} is not known here. Check its spelling, and that it is declared or imported first.`,
    missingSemicolon: 'The compiler expects a semicolon here, or at the end of the statement before.',
    endWithSemicolon: 'This line needs a semicolon at its end.',
    openBrace: 'The program ends while a brace is still open, somewhere above.',
    says: (message: string) => `The compiler says: ${message}`,
  },

  /** Why a program gets no verdict. */
  noVerdict: {
    noMain: 'The program has no main function. This problem’s judge runs main, and gives it standard input.',
    noSolution:
      'The program has no function named solution that takes a list of lists of integers and returns a list of strings.',
    compilerFailed: (reason: string) => `The compiler failed, with no complaint about the program: ${reason}`,
    lacks: (feature: string) =>
      `The program needs something that is not available here, so there is no verdict: ${feature}.`,
    harnessFailed: (program: string, reason: string) =>
      `${program} could not run the program, so there is no verdict (${reason}).`,
    notOnPath: (language: string, names: string[]) =>
      `Running ${language} needs ${names.join(' or ')}, which is not on the PATH. Install it, and try again.`,
    cannotStart: (program: string, reason: string) => `Cannot run ${program}: ${reason}.`,
    toolDidNotFinish: (program: string, ending: string) =>
      `${program} did not finish (${ending}), so there is no verdict.`,
    downloadFailed: (reason: string) =>
      `The runtime could not be downloaded (${reason}). Check the connection and try again.`,
    noRuntime: 'This page has no runtime for that language. Use the command line: lattice-lab judge LAB FILE',
    sandboxFailed: (reason: string) =>
      `The program could not be run in this browser, so there is no verdict (${reason}).`,
    tooDeepForBrowser:
      'The recursion goes deeper than a browser allows, which the judge might allow, so there is no verdict. Try “lattice-lab judge” on a computer.',
    largerObjects:
      'The program uses over half of the memory limit here, and the judge’s Python takes up to twice as much, so there is no verdict. Use less, or try “lattice-lab judge” on a computer.',
    frameEnded:
      'The browser ended the run, perhaps for the memory that it took, so there is no verdict. Look for something that grows without end.',
  },

  /** Errors in Python and JavaScript. */
  script: {
    tooMuchOutput: 'The program was here when its output passed the limit.',
    syntax: (message: string) => `This cannot be read as code: ${message}`,
    indentation: (message: string) => `The indentation is wrong: ${message}`,
    spread: (count: string) =>
      `This passes ${grouped(count)} values to one call, and Node's stack holds only about 120,000. Use a loop.`,
    unsetName: (name: string) => `The name ${name} has no value here. Check its spelling, or give it a value first.`,
    missingKey: (key: string) => `There is no key ${key}.`,
    empty: 'This needs at least one value, but the collection is empty.',
    notInteger: 'This needs an int, but gets a float. In Python, / always gives a float, and // keeps an int.',
    noValue: (nothing: string) => `This uses a value that is ${nothing}.`,
    badLength: 'An array or a string cannot have this length.',
    constant: 'This assigns to a const.',
    mixedBigInt: 'This mixes a BigInt with a number. Convert one of them first.',
    noInput: 'This reads past the end of the input.',
    notANumber: (text: string) => `This text is not an integer: ${text}.`,
    other: (message: string) => `The program stops here: ${message}`,
    lengthOf: (length: string) => `An array or a string cannot have this length: ${length}.`,
    withValues: (sentence: string, values: string) => `${sentence} Here ${values}.`,
  },

  /** C and C++. */
  c: {
    localArray: (name: string) =>
      `The result uses ${name}, a local array, which is gone once solution returns. Make it with malloc.`,
    undefinedSymbol: (symbol: string) =>
      `${symbol} is used, but never defined: the judge’s library does not have it either.`,
    cannotCatch:
      'The program throws an exception that it may catch, and C++ in this page cannot catch one, so there is no verdict. Try “lattice-lab judge” on a computer.',
    compilerDiffers: (reason: string) =>
      `The compiler in this page differs from the judge’s, and cannot build this program, so there is no verdict (${reason}). Try “lattice-lab judge” on a computer.`,
    longDouble: (name: string) =>
      `With a long double, ${name} gives other digits in this page than on the judge, so there is no verdict. Use integers, or try “lattice-lab judge” on a computer.`,
    smallPointers: (line: number) =>
      `The block allocated on line ${line} holds pointers, and is large enough only because they take 4 bytes in this page. On the judge they take 8, so there is no verdict. Use a pointer’s size there, such as sizeof(char *).`,
    memoryUnsure:
      'The program’s memory is near the limit, and the judge counts it differently, since its pointers are twice as large. So there is no verdict. Use less, or try “lattice-lab judge” on a computer.',
    tooSlowInWebKit:
      'C++ cannot be judged in Safari, or in any browser on an iPhone or iPad: compiling it there takes minutes. Use Chrome or Firefox on a computer, or “lattice-lab judge”. C, Python and JavaScript work here.',
    missingHeader: (name: string, header: string) =>
      `The name ${name} is not known here. If you mean the library’s, add #include <${header}>.`,
    readsFile:
      'This opens a file that the judge does not have, so the input is never read. Read standard input, or put this line between #ifndef ONLINE_JUDGE and #endif.',
    writesFile:
      'This sends the output to a file, which the judge never sees. Print to standard output, or put this line between #ifndef ONLINE_JUDGE and #endif.',
    voidMain:
      'A void main leaves its exit status to chance, and the judge counts any status but 0 as a runtime error. Write int main, and return 0.',
    badMemory: 'This uses memory that is not the program’s: a bad index or pointer, perhaps made earlier.',
    divisionByZero:
      'This divides by zero, which crashes unless the compiler happens to leave the division out. Test the divisor first.',
    noReturn: 'This function reaches its end without returning a value.',
    badLength: 'The length asked for here is negative, or far too large.',
    aborted: 'The program is aborted here.',
    brokenHeap: 'The heap is found broken here, perhaps by a write out of range or a second free, earlier on.',
    maybeSlow: 'A second, slower run ended up spending its time here, so this may be the slow part.',
    assertion: 'This assertion fails.',
    thrown: 'An exception is thrown here, and nothing catches it.',
    unterminated: (size: string) =>
      `The string made here fills all ${size} of its bytes, so it has no '\\0' to end it.`,
  },

  /** A C or C++ compiler's warnings. */
  warnings: {
    narrowFormat: 'This prints a 64-bit number with a 32-bit format such as %d, which cuts it short. Use %lld.',
    narrowRead:
      'A 32-bit format such as %d fills only half of this 64-bit variable, and leaves the rest to chance. Use %lld.',
    noAddress: 'scanf needs the address of a variable, but gets its value. Put & before the name.',
    otherType: (wanted: string, given: string) =>
      `The format here is for the type ${wanted}, but the value has the type ${given}. Make the two agree.`,
    unset: (name: string) =>
      `This uses ${name} before it has been given a value. A local variable does not start at 0.`,
    assigns: 'This condition assigns with =, and so compares nothing. Use ==.',
    compares: 'This compares with == and drops the result, so nothing changes. To assign, use =.',
    chained: 'In a < b < c, the 0 or 1 from a < b is compared with c. Write a < b && b < c.',
    emptyBody: 'The semicolon after the bracket is the whole body here, so what follows is not part of it. Remove it.',
    manyCharacters: 'Single quotes hold one character only. Use double quotes for more.',
  },

  /** Java. */
  java: {
    negativeLength: (length: string) => `This makes an array with a negative length, ${length}.`,
    unresolvedImport:
      'The judge has only this one file and Java’s own library, so this import fails. Remove or correct it.',
    nullValue: 'A value that is used here is null.',
    nothingLeft: 'There is nothing left to take here: the input or a collection has run out.',
    throws: (exception: string) => `This throws ${exception}`,
    stopped: (reason: string) => `Java stopped without a result, so there is no verdict (${reason}).`,
  },

  /** Why a round trip gives no verdict. `soFar` is the sentence `rightSoFar`, which these complete. */
  trip: {
    alreadyAdded: 'This program already has the test inputs added. Put your own code back in the editor.',
    endsBeforeFirst:
      'The console ends before the first result. Copy all of it. If that is all, the program was stopped on the first sample: run your own code on that sample there, to see why.',
    otherProblem: 'This console is from another problem. Copy the program again, and run that.',
    otherCode: 'This console is from other code than the editor now holds. Copy the program again, and run that.',
    otherInputs: 'This console is from other test inputs than this page has. Copy the program again, and run that.',
    startMissing: 'The start of the console is missing. Copy it from “@lattice-lab” to its end.',
    noResults:
      'This text has no results, which begin with “@lattice-lab”. Run the program copied from here, and paste what it prints. If it does not compile, the compiler’s line numbers are those of your own code.',
    nextMissing: (soFar: string) => `${soFar}, but the next result is missing or altered. Copy the console again.`,
    endsEarly: (soFar: string) =>
      `${soFar}, and there the console ends. Copy all of it. If that is all, the program was stopped there, perhaps by a limit on time or memory.`,
    stillRunning: (soFar: string, seconds: number) =>
      `${soFar}. The next was still running after ${seconds} s, and there the console ends. The program may be too slow, or never finish.`,
    stillRunningAt: (soFar: string, seconds: number, line: number) =>
      `${soFar}. The next was still running after ${seconds} s, at line ${line}, and there the console ends. The program may be too slow, or never finish.`,
    smallHeap: (megabytes: string) =>
      `The program ran out of memory, but Java had only ${megabytes} MB there, which is less than the judge gives. Run it with java -Xmx1g, or somewhere with more memory.`,
    isTheProgram: 'This is the program itself. Run it, and paste what it prints.',
    rightSoFar: (done: number, inputs: number) =>
      `No verdict yet: right on the first ${done} of ${counted(inputs, 'input')}`,
  },

  /** What a traced run did at its first wrong step. `own` is what it has, and `due` what the answer has. */
  wrongStep: {
    blank: 'a space',
    lineBreak: 'a line break',
    nothing: 'nothing',
    extraPoint: (name: string, point: string) => `${name} gains ${point}, which is no star.`,
    missingPoint: (name: string, point: string) => `${name} gains no point after this, and lacks the star ${point}.`,
    wrongCell: (cell: string, own: string, due: string) => `${cell} gets ${own}, where the answer has ${due}.`,
    missingCell: (cell: string, own: string, due: string) =>
      `The grid is finished, and ${cell} still holds ${own}, where the answer has ${due}.`,
    sharedRows: (name: string, line: number, cell: string, own: string, due: string) =>
      `Since line ${line}, ${name} has held one row many times over, so this write lands in each copy: ${cell} gets ${own} too, where the answer has ${due}.`,
    wrongSize: (name: string, own: Size, due: Size) =>
      `${name} comes out ${own[0]} wide and ${own[1]} high, but the answer is ${due[0]} wide and ${due[1]} high.`,
    printedCell: (row: number, column: number, own: string, due: string) =>
      `This prints ${own} at row ${row}, column ${column} (from 0), where the answer has ${due}.`,
    printedRow: (line: number, own: string, due: string) => `Output line ${line} is ${own}, where ${due} is due.`,
    source: (name: string, line: number) => `${name} got that value on line ${line}.`,
    returnedCell: (row: number, column: number, own: string, due: string) =>
      `This returns ${own} at row ${row}, column ${column} (from 0), where the answer has ${due}.`,
    endsEarly: (own: number, due: number) =>
      `The program ends here, with ${counted(own, 'row')} of the ${grouped(due)} due.`,
    stops: 'The program stops here, with no answer.',
  },
};
