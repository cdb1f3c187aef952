// What the page is doing: the fields, the roll on the table, and the actions that change them.

import { DiceRng, Expression } from "dicecore";
import { useState } from "react";
import { NO_STUDY, type Study } from "../odds/study";
import { SEED_FIELD } from "../page/Header";
import type { Notify } from "../page/Toast";
import { counted } from "../page/words";
import { history, remember, values, type SavedRoll } from "../storage/records";
import { useShelf } from "../storage/shelf";
import { useKept } from "../storage/useKept";
import { chosenDraft, typedDraft, type Draft } from "./draft";
import { attempt, type Refusal } from "./refusal";
import {
  checkedRoll,
  differing,
  generatorOf,
  isSameRoll,
  isSlowToReplay,
  only,
  outcomeOf,
  type Roll,
  type Variables,
} from "./roll";
import { useLinks } from "./useLinks";
import { useWork, type Desk } from "./useWork";

/** The roll on the table. Each showing is a new object, even of the same roll. */
export interface Shown {
  roll: Roll;
  /** Its entry in the history. */
  id: string | null;
  /** Whether it is thrown, or is found lying there when the page opens. */
  isThrown: boolean;
  serial: number;
}

export interface Roller extends Omit<Desk, "edit"> {
  /** Why rolling the draft failed. */
  refusal: Refusal | null;
  /** The user's own values. */
  own: Variables;
  /** What the fields show: those, unless the draft came with others. */
  variables: Variables;
  seed: string;
  seedRefusal: Refusal | null;
  shown: Shown | null;
  setNotation: (notation: string) => void;
  setVariable: (name: string, text: string) => void;
  /** Puts the user's own values back in the fields. */
  returnBorrowed: () => void;
  setStudy: (study: Study) => void;
  setSeed: (seed: string) => void;
  /** The seed for a roll. If the field's is refused, it gives `null` and moves the focus there. */
  takeSeed: () => string | null;
  /** Rolls what is in the box or, if it is empty, `fallback`. */
  roll: (fallback: string) => void;
  /** Puts a roll in the box and rolls it. `examples` stand in for values that the user lacks. */
  choose: (roll: SavedRoll, examples?: Variables) => void;
  /** Rolls without disturbing notation that is half written. */
  quickRoll: (notation: string) => void;
  recall: (roll: Roll, id: string | null) => void;
  clear: () => void;
}

/** What lies on the table when the page opens: this entry of the history, or else the latest. */
function foundLying(wanted: string | null): Shown | null {
  const { items } = history.snapshot();
  const { id = null, value: roll } = items.find(({ id }) => id === wanted) ?? items.at(-1) ?? {};
  const isGood = roll && !isSlowToReplay(roll) && attempt(() => outcomeOf(roll)).value;
  return isGood ? { roll, id, isThrown: false, serial: 0 } : null;
}

/** Those of `variables` for which `own` has no value. */
function lackedBy(own: Variables, variables: Variables): Variables {
  const known = only(Object.keys(variables), own);
  return Object.fromEntries(
    Object.entries(variables).filter(([name]) => !Object.hasOwn(known, name)),
  );
}

export function useRoller(notify: Notify): Roller {
  const own = Object.fromEntries(useShelf(values).items.map(({ id, value }) => [id, value]));
  const [shownId, setShownId] = useKept<string | null>("shown", () => null);
  const [shown, setShown] = useState(() => foundLying(shownId));
  const { edit, ...desk } = useWork(() => ({
    draft: shown ? chosenDraft(shown.roll, lackedBy(own, shown.roll.variables)) : typedDraft(""),
    study: NO_STUDY,
  }));
  const { draft, study } = desk;
  const [refused, setRefused] = useState<{ draft: Draft; refusal: Refusal } | null>(null);
  const [seed, setSeed] = useKept("seed", () => "");
  const seedRefusal = seed.trim() ? attempt(() => generatorOf(seed)).refusal : null;

  function show(roll: Roll, id: string | null): void {
    setShown((before) => ({ roll, id, isThrown: true, serial: (before?.serial ?? 0) + 1 }));
    setShownId(id);
    notify(null);
  }

  function takeSeed(): string | null {
    if (!seedRefusal) return seed.trim() || String(DiceRng.randomSeed());
    document.getElementById(SEED_FIELD)?.focus();
    return null;
  }

  /** Rolls a draft, and gives it back. */
  function cast(draft: Draft): Draft {
    const start = takeSeed();
    if (start === null) return draft;
    const { refusal } = attempt(() => {
      const variables = { ...own, ...draft.borrowed };
      const { name, notation } = draft;
      const roll = checkedRoll({ name, notation, variables, seed: start }, own);
      show(roll, remember(roll));
    });
    setRefused(refusal && { draft, refusal });
    return draft;
  }

  /** A target was meant for the roll that it was typed for. */
  function replaceDraft(next: Draft): void {
    const target = next.notation === draft.notation ? study.target : "";
    desk.replace({ draft: next, study: { ...study, target } });
  }

  useLinks(({ study, seed, ...linked }) => {
    Expression.parse(linked.notation);
    const roll = seed === null ? null : checkedRoll({ ...linked, seed }, own);
    const known = roll && history.snapshot().items.find(({ value }) => isSameRoll(value, roll));
    if (roll) show(roll, known?.id ?? remember(roll));
    else setShown(null);
    const borrowed = differing(linked.variables, own);
    desk.replace({ draft: { ...chosenDraft(linked, borrowed), name: linked.name }, study });
  }, notify);

  return {
    ...desk,
    refusal: refused?.draft === draft ? refused.refusal : null,
    own,
    variables: { ...own, ...draft.borrowed },
    seed,
    seedRefusal,
    shown,
    setSeed,
    takeSeed,
    setStudy: (study) => edit({ study }),
    setNotation: (notation) => edit({ draft: typedDraft(notation, lackedBy(own, draft.borrowed)) }),
    setVariable(name, text) {
      values.put([{ id: name, value: text }]);
      const others = Object.entries(draft.borrowed).filter(([other]) => other !== name);
      edit({ draft: { ...draft, borrowed: Object.fromEntries(others) } });
    },
    returnBorrowed: () => edit({ draft: { ...draft, borrowed: lackedBy(own, draft.borrowed) } }),
    roll: (fallback) => edit({ draft: cast(draft.notation ? draft : typedDraft(fallback)) }),
    choose: (roll, examples = {}) => replaceDraft(cast(chosenDraft(roll, lackedBy(own, examples)))),
    quickRoll(notation) {
      const isSpent = !draft.notation.trim() || draft.notation === shown?.roll.notation;
      const quick = cast(typedDraft(notation));
      if (isSpent) replaceDraft(quick);
    },
    recall(roll, id) {
      replaceDraft(chosenDraft(roll, differing(roll.variables, own)));
      show(roll, id);
    },
    clear() {
      const { items } = history.snapshot();
      setShown(null);
      // Clearing twice must not take away the first Undo.
      if (items.length === 0) return;
      history.remove(items.map(({ id }) => id));
      notify({
        content: `Cleared ${counted(items.length, "roll")}.`,
        undo: () => history.fill(items),
      });
    },
  };
}
