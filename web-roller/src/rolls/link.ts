// The link format is permanent: see docs/web-roller.md. It is in the fragment, which no server sees.

import { Expression } from "dicecore";
import { MOST_RIVALS, NO_STUDY, type Study } from "../odds/study";
import { InputError } from "./refusal";
import type { Roll } from "./roll";

const VARIABLE = "var.";

/** A roll, and what is asked of its odds. Without a seed it has not been rolled. */
export interface Linked extends Omit<Roll, "seed"> {
  readonly seed: string | null;
  readonly study: Study;
}

function studyFields({ rivals, result, of, target, sweep, isLowest }: Study): [string, string][] {
  const written = rivals.filter(({ notation }) => notation.trim());
  const fields: [string, string | null | undefined][] = [
    ...written.flatMap(({ name, notation }, index): [string, string | null][] => [
      [`vs${index + 1}`, notation],
      [`name${index + 1}`, name],
    ]),
    ...Object.entries({ result, of, target, sweep: sweep?.name, from: sweep?.from, to: sweep?.to }),
    ["step", sweep?.step],
    ["lead", sweep && isLowest ? "lowest" : null],
  ];
  return fields.filter((field): field is [string, string] => Boolean(field[1]));
}

/** A result is known by its tidy notation, which its new spelling may space in another way. */
function upgradeResult(tidy: string): string {
  const upgraded = Expression.upgrade(tidy);
  return upgraded === tidy ? tidy : Expression.parse(upgraded).toString();
}

function readStudy(fields: URLSearchParams): Study {
  const text = (key: string): string => fields.get(key) ?? "";
  const rivals = Array.from({ length: MOST_RIVALS }, (_, index) => ({
    name: text(`name${index + 1}`) || null,
    notation: Expression.upgrade(text(`vs${index + 1}`)),
  }));
  return {
    rivals: rivals.filter(({ notation }) => notation),
    result: upgradeResult(text("result")),
    of: text("of"),
    target: text("target"),
    sweep: text("sweep")
      ? { name: text("sweep"), from: text("from"), to: text("to"), step: text("step") }
      : null,
    isLowest: text("lead") === "lowest",
  };
}

export function linkTo({ name, notation, variables, seed, study }: Linked): string {
  const fields = new URLSearchParams({ roll: notation });
  for (const [name, value] of Object.entries(variables)) fields.set(VARIABLE + name, value);
  if (name !== null) fields.set("name", name);
  const asked = studyFields(study);
  for (const [key, value] of asked) fields.set(key, value);
  if (seed !== null) fields.set("seed", seed);
  // Last, so that a link that was cut short is refused: part of a seed would give other dice.
  // It also ends the link in a digit, and chat programs cut punctuation off the end.
  fields.set("v", seed !== null && asked.length === 0 ? "1" : "2");
  return new URL(`#${fields.toString()}`, location.href).href;
}

/**
 * What an address's fragment holds, or `null` if it is not one of our links. `stray` is the
 * punctuation of a sentence that was taken for the link's end.
 */
export function readLink(fragment: string): { linked: Linked; stray: string } | null {
  const fields = new URLSearchParams(fragment.slice(1));
  const [ending, notation, seed] = [fields.get("v"), fields.get("roll"), fields.get("seed")];
  if (ending === null && notation === null) return null;
  const [, version, stray = ""] = /^(\d+)([^\p{L}\p{N}]*)$/u.exec(ending ?? "") ?? [];
  if (ending && version !== "1" && version !== "2") {
    throw new InputError(
      Number(version) > 2
        ? "it was made by a newer version of the roller"
        : `it should end in a version, such as \`v=1\`, and it has \`v=${ending}\``,
    );
  }
  if (!version || notation === null || (seed === null && version === "1")) {
    throw new InputError("part of it is missing");
  }
  const variables = [...fields]
    .filter(([key]) => key.startsWith(VARIABLE))
    .map(([key, value]) => [key.slice(VARIABLE.length), value] as const);
  const linked = {
    name: fields.get("name") || null,
    notation: Expression.upgrade(notation),
    variables: Object.fromEntries(variables),
    seed,
    study: version === "1" ? NO_STUDY : readStudy(fields),
  };
  return { linked, stray };
}
