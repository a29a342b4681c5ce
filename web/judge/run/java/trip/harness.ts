// The class that a round trip adds to a program: the command line's own harness, driven by Trip.java.
import attempt from '../harness/Attempt.java?text';
import disk from '../harness/Disk.java?text';
import entry from '../harness/Entry.java?text';
import json from '../harness/Json.java?text';
import trip from '../harness/Trip.java?text';

/** Java imports these by itself, but a learner may have a class of the same name. */
const IMPLICIT_IMPORTS = ['Boolean', 'ClassLoader', 'Error', 'Iterable', 'Math', 'Number'];

/**
 * Turns a file of the harness into a nested class, without its comments. Imports cannot follow the learner's classes,
 * so each imported name is written in full. The file must therefore import each class by name, and none with `*`.
 */
function nested(file: string): string {
  const fullNames = new Map(IMPLICIT_IMPORTS.map((name) => [name, `java.lang.${name}`]));
  for (const [, folder, name = ''] of file.matchAll(/^import (.*)\.(\w+);/gm)) fullNames.set(name, `${folder}.${name}`);
  return file
    .replace(/^((package |import | *\/[/*]| *\*).*)?\n/gm, '')
    .replace(/(?<![.\w])[A-Z]\w+/g, (name) => fullNames.get(name) ?? name)
    .replace(/^(public )?final class/, 'static final class');
}

/** `values` are the arguments of Trip's constructor, as Java. */
export const tripClass = (values: (string | number | boolean)[]): string => `final class LatticeTrip {
static void start() { new Trip(${values.join(', ')}).start(); }
static void exit(int status) { throw new Trip.Exit(status); }
${[trip, attempt, disk, entry, json].map(nested).join('')}}
`;
