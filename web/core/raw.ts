/**
 * The wasm's public exports, as `src/api/lattice_lab.h` documents them. Pointers are offsets into `memory`, whose
 * buffer any call may replace.
 */
export interface Raw {
  readonly memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
  ll_render_carpet(side: bigint, out: number, capacity: number): number;
  ll_plot_lines(triples: number, count: number, stars: number, box: number): number;
  ll_count_odd_squares(m: bigint, n: bigint, count: number): number;
  ll_last_report(): number;
}
