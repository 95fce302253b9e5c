/** Folds a 32-bit number into a hash. Quick and well spread, and no defence against forgery. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x5bd1e995);
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string, seed = 1): number {
  let hash = mix(seed, text.length);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}
