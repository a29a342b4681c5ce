// The modules that check an output, which the page uses and the package does not export.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from '../../../dist/node.js';
import { bundle } from '../../../tools/site/bundle.mjs';
import { root, scratch } from './cli.mjs';

const MODULES = [
  'check/check',
  'check/tricky',
  'check/wording',
  'judges/console',
  'core/session',
  'core/whole-binary',
  'api/solve',
];
const contents = MODULES.map((name) => `export * from './web/${name}.js';`).join('\n');
const outfile = join(scratch, 'checker.mjs');
await bundle('read', { stdin: { contents, resolveDir: root }, outfile });
// The bundle looks for the binary beside itself.
symlinkSync(join(root, 'dist/site'), join(scratch, 'site'));

export const checker = await import(pathToFileURL(outfile).href);
export const ll = await load();

const engine = await checker.startWhole();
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
