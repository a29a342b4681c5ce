// The paths by which a program reaches its standard streams on a judge. It has no other file there.

const STREAMS = ['stdin', 'stdout', 'stderr'];

/** The descriptor that a path opens, if any. BOJ runs a program in the root folder, so `dev/stdin` works there too. */
export function streamAt(path: string): number | undefined {
  const [, name = '', number] = /^(?:\.{0,2}\/)*(?:dev\/(std\w+)|(?:dev|proc\/self)\/fd\/([012]))$/.exec(path) ?? [];
  return number ? Number(number) : STREAMS.includes(name) ? STREAMS.indexOf(name) : undefined;
}
