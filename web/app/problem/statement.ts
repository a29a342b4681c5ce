// The whole problem in our own words, with its formats, its limits and a sample.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { LabName } from '../../core/labs.js';
import { labs } from '../../labs/index.js';
import { problems } from '../../labs/problems.js';
import type { Shell } from '../../shell/shell.js';
import { adoptStyles } from '../../shell/styles/adopt.js';
import styles from './statement.css';
import { problemWords } from './words.js';

const withCode = (sentence: string) =>
  sentence
    .replaceAll(' × ', '\u00a0×\u00a0')
    .split('`')
    .map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/** Any screen may place this. It takes the width that it is given, and has no title of its own. */
export function statement(
  { root, settings, figure }: Pick<Shell, 'root' | 'settings' | 'figure'>,
  lab: LabName,
): TemplateResult {
  adoptStyles(root, styles);
  const text = problemWords[settings.language];
  const { words, sample, source } = problems[lab];
  const { task, input, output, limits, sample: why } = words[settings.language].statement;
  // The sample may be the very input whose answer is being withheld.
  const withheld = figure.status.task?.locked || !figure.revealed;
  const worked = html`<dl class="sample">
      <dt>${text.sampleInput}</dt><dd><pre>${sample.input}</pre></dd>
      <dt>${text.sampleOutput}</dt><dd><pre>${sample.output}</pre></dd>
    </dl>
    <p>${withCode(why)}</p>`;
  return html`<div class="statement">
    ${task.map((paragraph) => html`<p>${withCode(paragraph)}</p>`)}
    <dl>
      <dt>${text.input}</dt><dd>${withCode(input)}</dd>
      <dt>${text.output}</dt><dd>${withCode(output)}</dd>
      <dt>${text.limits}</dt><dd><ul>${limits.map((limit) => html`<li>${limit}</li>`)}</ul></dd>
    </dl>
    ${withheld ? html`<p class="note">${text.sampleWithheld}</p>` : worked}
    <p class="note">
      ${text.source} <a href=${source.url} target="_blank" rel="noreferrer">${source.name}</a>.
      ${labs[lab].judge === 'boj' ? text.closed : nothing}
    </p>
  </div>`;
}
