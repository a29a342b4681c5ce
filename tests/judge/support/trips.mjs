// Makes a round trip as a learner does: the program that the page gives, the machine's own compiler, and its console.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish, scratch, start } from '../../support/cli.mjs';
import { importModules } from '../../support/modules.mjs';

const MODULES = ['search/round-trip', 'search/judgement', 'run/java/trip/sign'].map((name) => `judge/${name}`);
export const trips = await importModules(...MODULES, 'core/binary', 'labs/listing');
const engine = await trips.startEngine();
const { signal } = new AbortController();

export const tripFor = (lab, source) => trips.startTrip(engine, lab, { language: 'java', source }, signal);
export const reportFor = async (trip, text) => trips.reportOf(await trips.finishTrip(engine, trip, text, signal));

const COMMAND = 'javac -J-XX:TieredStopAtLevel=1 --release 8 -encoding UTF-8 -d . "$0" && java -Xmx512m "$1"';

/** All that the console shows. `files` go beside the program. */
export async function consoleOf({ text, fileName }, command = COMMAND, files = {}) {
  const cwd = mkdtempSync(join(scratch, 'run-'));
  for (const [name, content] of Object.entries({ [fileName]: text, ...files })) writeFileSync(join(cwd, name), content);
  const mainClass = [/^\s*package (.+);/m.exec(text)?.[1], fileName.replace('.java', '')].filter(Boolean).join('.');
  return (await finish(start(['sh', '-c', `(${command}) 2>&1`, fileName, mainClass], { cwd }))).stdout;
}
