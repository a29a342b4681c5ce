// All that the shell loads on need. It reaches app/ and judge/ through this table alone.

export const lazy = {
  /** What index.html and embed.html add to their element. */
  site: () => import('../app/site/site.js'),
  embed: () => import('../app/site/embed.js'),
  /** The header and the screens of `controls="full"`. */
  page: () => import('../app/page/page.js'),
  learn: () => import('../app/learn/learn.js'),
  exercise: () => import('../app/exercise/panel.js'),
  share: () => import('../app/share/dialog.js'),
  /** Chosen parts, prose links and printing. */
  author: () => import('../app/author/index.js'),
  /** CodeMirror, for an input of rows. */
  editor: () => import('../app/editor/rows.js'),
  inputErrors: () => import('../core/input-errors/index.js'),
  judge: () => import('../judge/index.js'),
};

/** The exports of one row of the table. */
export type Loaded<Name extends keyof typeof lazy> = Awaited<ReturnType<(typeof lazy)[Name]>>;

/** An instance of a class that a row exports. */
export type Made<Name extends keyof typeof lazy, Class extends keyof Loaded<Name>> = Loaded<Name>[Class] extends new (
  ...args: never
) => infer Instance
  ? Instance
  : never;
