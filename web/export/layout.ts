// What an embed's link shows, and the height that suits that.
const ARTICLE_WIDTH = 697;

export const keyIn = (link: string, key: string) => RegExp(`(?:^|&)${key}=([^&]*)`).exec(link)?.[1];

export const showsPicture = (link: string): boolean => keyIn(link, 'parts')?.includes('picture') ?? true;

/** It never depends on the present height, so a frame that follows it cannot loop. */
export function heightFor(link: string, width = ARTICLE_WIDTH): number {
  const parts = keyIn(link, 'parts');
  const controls = parts === 'picture' ? 'none' : parts ? 'compact' : keyIn(link, 'controls');
  const picture = Math.round(Math.min(Math.max(width * 0.66, 240), 480));
  if (!showsPicture(link)) return parts?.includes('code') ? 480 : 240;
  return controls === 'none' ? picture : controls === 'full' ? 720 : width < 560 ? 560 : picture + 60;
}
