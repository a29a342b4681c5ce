// One figure as a live page that asks for no other file, for Share and the command line alike.
import type { Engine } from '../../core/engine.js';
import { keyIn, withKeys } from '../../core/link.js';
import { Session } from '../../core/session.js';
import { labs } from '../../labs/index.js';
import { htmlAttribute, htmlText } from './snippets.js';

/** The template is a chunk of the script itself, so it can be had wherever Share can, and is always of the same build. */
export const loadPageTemplate = async (): Promise<string> => (await import('./page-template.js')).template;

/** Throws the link's first error. tools/site/figure-page.mjs makes the template, with each gap's name in braces. */
export function figurePage(engine: Engine, template: string, link: string, caption: string): Blob {
  const [whole, lab] = Session.with(engine, link, null, (session) => [session.link(), session.status().lab] as const);
  // The page holds a figure, and not the app's screens.
  const own = withKeys(whole, {
    mode: null,
    code: null,
    ...(keyIn(whole, 'controls') === 'full' && { controls: null }),
  });
  const languages = (['en', 'ko'] as const).filter((language) => language === (keyIn(own, 'lang') ?? language));
  const name = languages.map((language) => lab && labs[lab].words[language].name).join(' · ');
  const gaps: Record<string, string> = {
    title: htmlText(caption || name),
    link: htmlAttribute('link', own),
    caption: caption && `<span slot="caption">${htmlText(caption)}</span>`,
  };
  const page = template.replace(/\{\{(title|link|caption)\}\}/g, (_, gap: string) => gaps[gap] ?? '');
  return new Blob([page], { type: 'text/html' });
}
