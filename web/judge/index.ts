// All that the figure knows of the judge: the Debug screen, and the element's `judge`. The shell loads this on need.

import '../core/input-errors/index.js';
import { loadSharedEngine } from '../core/binary.js';
import { refusal } from '../core/errors.js';
import { Session } from '../core/session.js';
import type { Language } from '../core/words.js';
import { CODE_LANGUAGES } from '../labs/languages.js';
import { needJudge } from './labs/index.js';
import type { JudgeRequest } from './public-types.js';
import { prepare } from './run/sandbox/index.js';
import { noRuntime } from './run/sandbox/runtimes.js';
import { judge, type Report, reportOf } from './search/index.js';

export { DebugScreen } from './debug/screen.js';
export { savedProgram } from './debug/work/documents.js';

/** Judges a program with nothing shown. The lab comes from the link, so a figure that has yet to start can judge too. */
export async function judgeFor(link: string, request: JudgeRequest, words: Language): Promise<Report> {
  const { language, source, signal = new AbortController().signal } = request ?? {};
  if (typeof source !== 'string') throw refusal('bad-argument', { text: 'source as a string' });
  if (!CODE_LANGUAGES.includes(language)) throw noRuntime();
  const engine = await loadSharedEngine();
  const session = new Session(engine);
  session.open(link);
  const { lab } = session.status();
  session.free();
  if (!lab) throw refusal('bad-argument', { text: 'a figure with a lab' });
  needJudge(lab);
  return reportOf(await judge(engine, lab, { language, source }, { prepare, signal }), words);
}
