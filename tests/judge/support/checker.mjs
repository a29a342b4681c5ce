// The modules that check an output, which the page uses and the package does not export.
import { load } from '../../../dist/node.js';
import { importModules } from '../../support/modules.mjs';

const MODULES = ['check/check', 'labs/index', 'check/wording', 'sites/console'].map((name) => `judge/${name}`);
export const checker = await importModules(...MODULES, 'core/session', 'core/binary', 'api/solve');
export const ll = await load();

const engine = await checker.startEngine();
export const withSession = (lab, input, use, options = {}) => checker.withInput(engine, lab, input, options, use);

export const pasted = (lab, input, output, options) =>
  withSession(lab, input, (session) => checker.judgePaste(session, output), options);

export const ran = (lab, input, run, calling) =>
  withSession(lab, input, (session) => checker.judgeRun(session, { ending: 'finished', output: '', ...run }, calling));

/** The findings' sentences, or those of one role. */
export const sentences = (findings, role, language = 'en') =>
  checker.wordFindings(findings, language).filter((sentence) => !role || sentence.role === role);

export const words = (findings, role) =>
  sentences(findings, role)
    .map(({ text }) => text)
    .join('\n');

/** The status of the figure that a link opens. Throws if it does not open. */
export const opened = (link) => checker.Session.with(engine, link, null, (session) => session.status());
