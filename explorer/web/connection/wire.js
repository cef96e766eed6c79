// Reads the binary message that wire.py writes.

const TYPES = { f8: Float64Array, i1: Int8Array };

/** The message, with each array as a typed array that also has a `shape`. */
export function decode(buffer) {
  const length = new DataView(buffer).getUint32(0, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, 4, length));
  return JSON.parse(header, (_, value) => {
    if (!value?.$) return value;
    const size = value.shape.reduce((a, b) => a * b, 1);
    return Object.assign(new TYPES[value.$](buffer, 4 + length + value.at, size), { shape: value.shape });
  });
}

/** A value of a patch as a Scene holds it: a typed array becomes a list, or a list of pairs. */
export function plain(value) {
  if (!ArrayBuffer.isView(value)) return value;
  if (value.shape.length === 1) return Array.from(value);
  return Array.from({ length: value.shape[0] }, (_, n) => [value[2 * n], value[2 * n + 1]]);
}
