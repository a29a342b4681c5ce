// Pairs inputs with outputs, either of which may be Programmers' console text for several tests.
import { asResult, type ConsoleTest, splitConsole } from '../sites/console.js';

export interface PastedTest {
  /** The console's name for the test, if it came from there. */
  name?: string;
  input: string;
  /** Null if the program gave no result. */
  output: string | null;
  exception?: string | null;
  /** The input is the console's, and another was given. */
  ownInput?: boolean;
}

const numbersIn = (text: string) => String(text.replaceAll('−', '-').match(/-?\d+/g));

export const pastedTestOf = ({ name, input, output, exception }: ConsoleTest): PastedTest => ({
  name,
  input,
  output: output === null ? null : asResult(output),
  exception,
});

/** The tests to check, of which there is at least one. */
export function pastedTestsIn(input: string, output: string): PastedTest[] {
  const ran = splitConsole(output).map(pastedTestOf);
  const asked = splitConsole(input);
  if (ran.length === 0) {
    // One output for several tests is taken to answer the first that failed.
    const test = asked.find(({ passed }) => !passed) ?? asked[0];
    return [{ input: test?.input ?? input, output }];
  }
  if (asked.length > 0 || !input.trim()) return ran;
  const wanted = numbersIn(input);
  const same = ran.filter((test) => numbersIn(test.input) === wanted);
  // A result answers the input that the console states, whatever else was given.
  return same.length > 0 ? same : ran.map((test) => ({ ...test, ownInput: true }));
}
