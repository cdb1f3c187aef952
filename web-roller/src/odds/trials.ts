const [LEAST, MOST] = [100, 100_000];

/** How many trials take about so many `milliseconds`, which it finds by timing a few. */
export function affordableTrials(
  simulate: (trials: number) => unknown,
  milliseconds: number,
): number {
  const start = performance.now();
  simulate(LEAST);
  const affordable = Math.floor(milliseconds / (performance.now() - start + 0.1));
  return Math.min(MOST, LEAST * Math.max(1, affordable));
}
