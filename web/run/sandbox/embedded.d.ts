// What tools/site/embedded.mjs supplies.
declare module '*?script' {
  const code: string;
  export default code;
}

declare module '*.py' {
  const code: string;
  export default code;
}
