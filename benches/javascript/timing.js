const RUN_NS = 200_000;
const LEAST_PASSES = 5;
/** The processor time that each step gets, unless its least passes take more. */
const BUDGET_US = 150_000;

/** The last result, which is exported so that the compiler cannot skip the work. */
export let last;

function run(step, times) {
  const start = process.hrtime.bigint();
  for (let time = 0; time < times; time++) last = step();
  return Number(process.hrtime.bigint() - start);
}

/** The least nanoseconds of each step. They take turns, so that a slow spell falls on all alike. */
export function leastTimes(steps) {
  const timed = steps.map((step) => ({ step, times: 1, least: Infinity }));
  const start = process.cpuUsage();
  const hasTime = () => process.cpuUsage(start).user < BUDGET_US * steps.length;
  for (let pass = 0; pass < LEAST_PASSES || hasTime(); pass++) {
    for (const one of timed) {
      let taken;
      while ((taken = run(one.step, one.times)) < RUN_NS) one.times *= 2;
      one.least = Math.min(one.least, taken / one.times);
    }
  }
  return timed.map(({ least }) => least);
}

/** Prints a Markdown table. */
export function printTable(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows];
  console.log(lines.map((cells) => `| ${cells.join(" | ")} |\n`).join(""));
}
