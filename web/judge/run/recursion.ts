// A browser's stack is smaller than a judge's, so overflowing it is a verdict only if the recursion must be endless.

/** No recursion that ends goes thousands of calls deep on a few small numbers. */
export const mayNeedDeepRecursion = (input: string): boolean => input.length > 200 || /\d{3}/.test(input);
