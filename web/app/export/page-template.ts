// The HTML of a downloaded figure. The build fills this file in, and it is large, so it loads only on need.
import { packedWasm } from '../../core/wasm/packed.js';

declare const PAGE_TEMPLATE: string;
declare const PACKED_WASM: string;

/** offline.html lends its own copy of the wasm, so that it need not hold two. */
export const template = PAGE_TEMPLATE.replace('{{wasm}}', SINGLE_FILE ? packedWasm() : PACKED_WASM);
