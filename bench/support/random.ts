/** Numbers from 0 up to 1 that are the same on every run (the Park–Miller generator). */
export function seededRandom(seed = 1): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
