// A chart's figures for a spreadsheet: a column for each roll.

import { unionOf, type Comparison } from "./comparison";
import { chanceOfAtLeast } from "./spread";
import { totalOf } from "./study";
import type { Sweep } from "./sweep";

type Row = (string | number | null)[];

/**
 * The user's text gets an apostrophe wherever a spreadsheet might begin a formula: at the start and,
 * since many regions split cells there, after a semicolon.
 */
function cell(value: Row[number]): string {
  if (typeof value !== "string" || /^-?\d+(\.\d+)?$/.test(value)) return String(value ?? "");
  const text = value.replace(/(^|;)(?=[\s"]*[-=+@＝＋－＠])/g, "$1'");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A computed figure without the rounding error in its last digits: 7.499999999999999 is 7.5. */
function tidy(figure: number | null): number | null {
  if (figure === null) return null;
  // The least number stands for a chance that is too small to compute, and spreadsheets cannot read it.
  if (figure === Number.MIN_VALUE) return 0;
  return Number(Math.abs(figure) < 1e9 ? figure.toPrecision(12) : figure.toFixed(3));
}

function marked(heading: string, isEstimate: boolean): string {
  return isEstimate ? `estimated ${heading}` : heading;
}

function comparisonRows({ rolls }: Comparison): Row[] {
  const headings = (what: string): string[] =>
    rolls.map(({ title, trials }) => marked(`${what} for ${title}`, trials !== null));
  const words = new Set(rolls.flatMap(({ words }) => words?.map(({ word }) => word) ?? []));
  if (words.size > 0) {
    const chances = (word: string): Row =>
      rolls.map(({ words }) => tidy(words?.find((row) => row.word === word)?.chance ?? 0));
    return [["word", ...headings("chance")], ...[...words].map((word) => [word, ...chances(word)])];
  }
  const totals = [...unionOf(rolls.map(({ totals }) => totals))];
  return [
    ["total", ...headings("chance of at least the total")],
    ...totals.map((total) => [total, ...rolls.map((roll) => tidy(chanceOfAtLeast(roll, total)))]),
  ];
}

function sweepRows({ name, values, measure, curves, isEstimate }: Sweep, target: string): Row[] {
  const headings = curves.map(({ title, word }) => {
    const chance = { "at least": `at least ${target.trim()}`, success: "success", words: word };
    return measure === "mean"
      ? `mean of ${title}`
      : `chance of ${chance[measure] ?? ""} for ${title}`;
  });
  return [
    [name, ...headings.map((heading) => marked(heading, isEstimate))],
    ...values.map((value, index) => [
      // A spreadsheet would take `1/3` for a date.
      value.includes("/") ? totalOf(value) : value,
      ...curves.map(({ figures }) => tidy(figures[index] ?? null)),
    ]),
  ];
}

export function csvOf(chart: Comparison | Sweep, target: string): string {
  const rows = chart.kind === "sweep" ? sweepRows(chart, target) : comparisonRows(chart);
  const text = rows.map((row) => `${row.map(cell).join()}\n`).join("");
  // Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
  return /[^\n -~]/.test(text) ? `\uFEFF${text}` : text;
}
