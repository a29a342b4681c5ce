// A program to read: coloured, numbered and wrapped, with some lines marked and a note under the last of those.
import type { Parser } from '@lezer/common';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Markup } from '../../shell/shell.js';
import styles from './code.css';

export { styles as codeStyles };

export type ColouredLine = { text: string; classes: string }[];

/** Without a grammar, the lines are plain. */
export function colourLines(code: string, grammar?: Parser): ColouredLine[] {
  if (!grammar)
    return code
      .trimEnd()
      .split('\n')
      .map((text) => [{ text, classes: '' }]);
  const lines: ColouredLine[] = [[]];
  const add = (text: string, classes: string) => lines.at(-1)?.push({ text, classes });
  highlightCode(code.trimEnd(), grammar.parse(code.trimEnd()), classHighlighter, add, () => lines.push([]));
  return lines;
}

export const variableChips = (variables: Record<string, string | undefined> = {}): TemplateResult[] =>
  Object.entries(variables).flatMap(([name, value]) =>
    value === undefined ? [] : html`<code>${name} = <b>${value}</b></code> `,
  );

/** `marked` counts from 0. What wraps hangs under its own line's start, so that Python's indentation still reads true. */
export function listing(label: string, lines: ColouredLine[], marked: number[], note: Markup): TemplateResult {
  const line = (pieces: ColouredLine, index: number) => {
    const indent = pieces
      .map(({ text }) => text)
      .join('')
      .search(/\S|$/);
    const code = html`<code .style=${`--hang: ${indent + 2}ch`}>${pieces.map(({ text, classes }) => (classes ? html`<span class=${classes}>${text}</span>` : text))}</code>`;
    const current = marked.includes(index);
    return html`<li class=${current ? 'current' : nothing}>${current ? html`<mark>${code}</mark>` : code}${index === marked.at(-1) ? note : nothing}</li>`;
  };
  return html`<div class="listing" tabindex="0" role="group" aria-label=${label}><ol>${lines.map(line)}</ol></div>`;
}

/** Scrolls only the listing, and only if it must: scrollIntoView would move the host page too. */
export function keepMarkedInView(listing: Element | null): void {
  const marked = [...(listing?.querySelectorAll<HTMLElement>('.current') ?? [])];
  const [first, last] = [marked[0], marked.at(-1)];
  if (!listing || !first || !last) return;
  const { scrollTop, clientHeight } = listing;
  const bottom = last.offsetTop + last.offsetHeight;
  if (first.offsetTop >= scrollTop && bottom <= scrollTop + clientHeight) return;
  // Where all of them do not fit, the last matters most: it has the variables.
  const room = clientHeight - (bottom - first.offsetTop);
  listing.scrollTop = room >= 0 ? first.offsetTop - room / 2 : Math.min(last.offsetTop, bottom - clientHeight);
}
