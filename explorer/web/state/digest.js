// Short names for long texts.

const TABLE_DIGEST = 32; // characters

/**
 * A Scene's table is one long text that starts with its digest. See `explorer.scene.kept`.
 * @param {string} table
 */
export const tableDigest = (table) => table.slice(0, TABLE_DIGEST);

/** @param {Scene} scene */
export const withTableDigest = (scene) => (scene.table ? { ...scene, table: tableDigest(scene.table) } : scene);

/**
 * Two multiplicative hashes of 32 bits. The browser's own digests need https, which a classroom's server lacks.
 * @param {string} text
 */
export function digestOf(text) {
  const hashes = [0x9e3779b1, 0x85ebca6b].map((factor) => {
    let hash = text.length;
    for (let n = 0; n < text.length; n++) {
      hash = Math.imul(hash ^ text.charCodeAt(n), factor);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, "0");
  });
  return hashes.join("");
}
