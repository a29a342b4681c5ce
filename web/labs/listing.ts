// Separates a model solution's code, as it is shown and run, from the tags that name its lines.
const TAGS = /\s*(?:\/\/|#)((?: @\w+)+)$/;

export interface Listing {
  code: string;
  /** The tags of each line. */
  tags: string[][];
}

export function readListing(source: string): Listing {
  const lines = source.trimEnd().split('\n');
  return {
    code: lines.map((line) => `${line.replace(TAGS, '')}\n`).join(''),
    tags: lines.map((line) => TAGS.exec(line)?.[1]?.split(' @').slice(1) ?? []),
  };
}
