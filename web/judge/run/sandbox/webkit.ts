/** Whether this is Safari's engine, which every browser on an iPhone has. No other gives an error a `line`. */
export const IS_WEBKIT = 'line' in new Error();
