export const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** The median milliseconds of `action`. What `prepare` gives is passed to it and is not timed. */
export async function medianMs(runs, action, prepare = () => undefined) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const prepared = await prepare(run);
    const start = performance.now();
    await action(prepared);
    times.push(performance.now() - start);
  }
  return median(times);
}
