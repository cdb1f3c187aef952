// The roll in the box and the questions about it. No click or reload loses them.

import type { Study } from "../odds/study";
import { upToDate } from "../saved/copies";
import { history, saved } from "../storage/records";
import { useShelf } from "../storage/shelf";
import { useKept } from "../storage/useKept";
import type { Draft } from "./draft";

const MOST_SET_ASIDE = 3;

interface Work {
  readonly draft: Draft;
  readonly study: Study;
}

export interface Desk extends Work {
  /** Work that something else took the place of, and that is nowhere else. The latest is first. */
  setAside: readonly Work[];
  /** Makes a change that the user typed. */
  edit: (changes: Partial<Work>) => void;
  /** Puts other work on the desk, and sets aside what would be lost. */
  replace: (next: Work) => void;
  forgetSetAside: () => void;
}

function isLostBy({ draft, study }: Work, next: Work): boolean {
  const isElsewhere = (notation: string): boolean =>
    !notation.trim() ||
    [next.draft, ...next.study.rivals].some((roll) => roll.notation === notation) ||
    [saved, history].some((shelf) =>
      shelf.snapshot().items.some(({ value }) => value.notation.trim() === notation.trim()),
    );
  return ![draft, ...study.rivals].every(({ notation }) => isElsewhere(notation));
}

export function useWork(initial: () => Work): Desk {
  const [work, setWork] = useKept("work", initial);
  const [setAside, keepAside] = useKept<readonly Work[]>("aside", () => []);
  const { items } = useShelf(saved);
  const draft = upToDate(work.draft, items);
  const rivals = work.study.rivals.map((rival) => upToDate(rival, items));
  if (draft !== work.draft || rivals.some((rival, index) => rival !== work.study.rivals[index])) {
    setWork({ draft, study: { ...work.study, rivals } });
  }
  return {
    ...work,
    setAside,
    edit: (changes) => setWork((before) => ({ ...before, ...changes })),
    replace(next) {
      const all = [work, ...setAside].filter((one) => isLostBy(one, next));
      keepAside(all.slice(0, MOST_SET_ASIDE));
      setWork(next);
    },
    forgetSetAside: () => keepAside([]),
  };
}
