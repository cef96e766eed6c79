// Reads the binary message that wire.py writes.

const TYPES = { f8: Float64Array, i1: Int8Array };

/**
 * The message, with each array as a typed array that also has a `shape`.
 * @param {ArrayBuffer} buffer
 */
export function decode(buffer, start = 0) {
  const length = new DataView(buffer).getUint32(start, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, start + 4, length));
  return JSON.parse(header, (_, value) => {
    if (!value?.$) return value;
    const { $: type, at, shape } = /** @type {{$: keyof typeof TYPES | "runs", at: number, shape: number[]}} */ (value);
    const size = shape.reduce((a, b) => a * b, 1);
    const array = type === "runs" ? fromRuns(value, size) : new TYPES[type](buffer, start + 4 + length + at, size);
    return Object.assign(array, { shape });
  });
}

/** @type {(runs: {values: Int8Array, lengths: Int8Array}, size: number) => Int8Array} */
function fromRuns({ values, lengths }, size) {
  const cells = new Int8Array(size);
  for (let n = 0, at = 0; n < values.length; at += lengths[n++]) cells.fill(values[n], at, at + lengths[n]);
  return cells;
}

/**
 * An answer or a refusal, and the `id` of its message.
 * @param {ArrayBuffer | string} data
 * @returns {{id: number | null, reply: Reply}}
 */
export function readReply(data) {
  const { id, ...reply } = typeof data === "string" ? JSON.parse(data) : decode(data);
  return { id, reply };
}

/**
 * @param {unknown} value
 * @returns {value is NdArray}
 */
export const isArray = (value) => ArrayBuffer.isView(value);

/**
 * A value of a patch as a Scene holds it: a typed array becomes a list, or a list of pairs.
 * @param {unknown} value
 */
export function plain(value) {
  if (!isArray(value)) return value;
  if (value.shape.length === 1) return Array.from(value);
  return Array.from({ length: value.shape[0] }, (_, n) => [value[2 * n], value[2 * n + 1]]);
}
