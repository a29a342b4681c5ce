// Pairs inputs with outputs, either of which may be Programmers' console text for several tests.
import { asResult, type ConsoleTest, splitConsole } from '../sites/console.js';

export interface PastedTest {
  /** The console's name for the test, if it came from there. */
  name?: string;
  input: string;
  /** Null if the program gave no result. */
  output: string | null;
  exception?: string | null;
  /** The output is a console in which no test has this input. */
  isForOtherInput?: boolean;
}

export const pastedTestOf = ({ name, input, output, exception }: ConsoleTest): PastedTest => ({
  name,
  input,
  output: output === null ? null : asResult(output),
  exception,
});

/** The tests to check, of which there is at least one. `isSame` tells whether a console's input is the given one. */
export function pastedTestsIn(input: string, output: string, isSame: (input: string) => boolean): PastedTest[] {
  const ran = splitConsole(output).map(pastedTestOf);
  const asked = splitConsole(input);
  if (ran.length === 0) {
    // One output for several tests is taken to answer the first that failed.
    const test = asked.find(({ passed }) => !passed) ?? asked[0];
    return [{ input: test?.input ?? input, output }];
  }
  if (asked.length > 0 || !input.trim()) return ran;
  const same = ran.filter((test) => isSame(test.input));
  return same.length > 0 ? same : [{ input, output, isForOtherInput: true }];
}
