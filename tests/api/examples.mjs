// The examples in the programmer's guide, as a reader would copy them.
import { readFileSync } from 'node:fs';

const page = readFileSync(new URL('../../docs/programming.md', import.meta.url), 'utf8');

/** The page's one block of code in this language. */
export const exampleIn = (language) => page.split(`\n\`\`\`${language}\n`)[1].split('```')[0];

/** What the C program and the HTML page both print: the judges' published samples. */
export const PRINTED = '***\n* *\n***\n5 stars in a box of 9 x 9\n28 squares\n';
