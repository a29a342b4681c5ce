// The template of a figure that is downloaded as one page. web/app/export/figure-page.ts fills in its gaps.
import { Stop } from '../setup/shell.mjs';
import { packed, stampedBinary, wasmElement } from './binary.mjs';
import { bundle } from './bundle.mjs';
import { pageHtml } from './html.mjs';
import { notices } from './notices.mjs';

/** A page must stay under 700 kB, and this leaves 50 kB of that for its link and caption. */
const TEMPLATE_LIMIT = 650_000;

/** The lazy imports that a figure by itself does without: the site, the app's screens, the judge and the grammars. */
const LEFT_OUT = /\/app\/(site|page|share)\/|\/judge\/|^@lezer\//;

/** The script is packed too, as the page would otherwise be past its limit. @param {string} code */
const unpacking = (code) => `<script type="module">
const bytes = Uint8Array.from(atob("${packed(code)}"), (character) => character.charCodeAt(0));
const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
document.body.append(Object.assign(document.createElement("script"), { type: "module", text }));
</script>`;

/** @returns {Promise<Record<string, string>>} the constants of web/app/export/page-template.ts, for `bundle` */
export async function buildPageTemplate() {
  const [script] = await bundle('inlined', 'web/api/figure-page.ts', {}, {}, LEFT_OUT);
  const wasm = packed(stampedBinary());
  const licences = `<script type="text/plain">\n${await notices(script?.moduleIds ?? [])}</script>`;
  const scripts = [wasmElement('{{wasm}}'), unpacking(script?.code ?? ''), licences].join('\n');
  const template = pageHtml({ kind: 'figure', scripts });
  const bytes = Buffer.byteLength(template) + wasm.length;
  if (bytes >= TEMPLATE_LIMIT)
    throw new Stop(`a downloaded figure's page takes ${bytes} bytes, and must stay under ${TEMPLATE_LIMIT / 1000} kB`);
  return { PAGE_TEMPLATE: JSON.stringify(template), PACKED_WASM: JSON.stringify(wasm) };
}
