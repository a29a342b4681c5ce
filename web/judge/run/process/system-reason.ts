import { getSystemErrorMap } from 'node:util';

/** The system's own words for an error, without Node's code and path. */
export function systemReason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
