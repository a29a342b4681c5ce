// This is outside judge/ so that the page can tell pasted console text from an input without loading the judge.

/** Whether a text is what Programmers prints for a run: an input, and then its result. */
export const isConsole = (text: string): boolean =>
  text.lastIndexOf('실행 결과') > text.indexOf('입력값') && text.includes('입력값');
