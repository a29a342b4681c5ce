// A link that holds a program, and opens on the input that it fails.

import { ownSite } from '../../app/export/own-site.js';
import { isPrivate, pageLink } from '../../app/export/snippets.js';
import { withKeys, writeLink } from '../../core/link.js';
import type { Shell } from '../../shell/shell.js';
import type { Attempt } from './judging.js';
import { packCode } from './packing.js';
import { debugWords } from './words.js';

/** Safari refuses addresses not much longer than this. */
const LONGEST = 64_000;

export async function shareAttempt(
  { notices, settings }: Pick<Shell, 'notices' | 'settings'>,
  attempt: Attempt,
): Promise<void> {
  const text = debugWords[settings.language];
  const failure = attempt.judgement?.failure;
  const site = ownSite();
  // A large counterexample is left out of the link, since Run finds it again.
  const figure = failure && !failure.large ? failure.link : writeLink({ lab: attempt.lab });
  const link = withKeys(figure, { mode: 'debug', code: packCode(attempt) });
  if (link.length > LONGEST) return notices.tell(text.linkTooLong, 3);
  await notices.copy(pageLink({ site, link }));
  if (isPrivate(site) && notices.notice === settings.text.copied) notices.tell(text.privateLink, 3);
}
