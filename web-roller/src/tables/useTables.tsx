// The files of tables that are kept, the one that is open, and the ways in which more arrive.

import { Expression } from "dicecore";
import { useEffect, useEffectEvent, useState } from "react";
import { Problem } from "../page/Problem";
import type { Notify } from "../page/Toast";
import { bytesOfFile, UNREADABLE } from "../page/upload";
import type { Draft } from "../rolls/draft";
import { attempt, type Refusal } from "../rolls/refusal";
import { tableFiles, type TableFile } from "../storage/records";
import { useShelf, type Item } from "../storage/shelf";
import { useKept } from "../storage/useKept";
import { keep, pastedFile, remove } from "./changes";
import { fileOf, isTable, tablesOf } from "./contents";

/** No list is in such a file, and the engine says how to make a table of it. */
const WORKBOOK = /\.(xlsx?|ods|numbers)$/i;

/** A file, and the name of one of its tables. Any other name stands for its first. */
interface Choice {
  id: string;
  table: string;
}

export interface TableDesk {
  files: readonly Item<TableFile>[];
  /** The file that is shown in place of the dice. */
  open: (Item<TableFile> & Choice) | null;
  /** It changes whenever the user asks for a file, even for the one that is open. */
  summons: object | null;
  show: (id: string) => void;
  choose: (table: string) => void;
  close: () => void;
  remove: (item: Item<TableFile>) => void;
  /** Keeps and shows some text, unless it is refused. */
  takeText: (text: string, name: string) => Refusal | null;
  /** Keeps the files that hold tables, or every one if they `mustBeTables`, and gives back the others. */
  takeFiles: (files: File[], mustBeTables?: boolean) => Promise<File[]>;
}

export function useTables(draft: Draft, notify: Notify): TableDesk {
  const { items } = useShelf(tableFiles);
  const [choice, setChoice] = useKept<Choice | null>("table", () => null);
  const [summons, setSummons] = useState<object | null>(null);
  // A roll that is chosen, recalled or linked brings the dice back.
  const [lastDraft, setLastDraft] = useState(draft);
  if (draft !== lastDraft) {
    setLastDraft(draft);
    setChoice(null);
  }

  function show(id: string | undefined): void {
    if (id === undefined) return;
    setChoice((before) => (before?.id === id ? before : { id, table: "" }));
    setSummons({});
  }

  async function takeFiles(files: File[], mustBeTables = false): Promise<File[]> {
    const [good, others]: [TableFile[], File[]] = [[], []];
    for (const given of files) {
      const bytes = await bytesOfFile(given);
      const file = bytes && fileOf(given.name, bytes);
      if (!mustBeTables && !WORKBOOK.test(given.name) && !(file && isTable(file))) {
        others.push(given);
        continue;
      }
      const refusal = file ? tablesOf(file).refusal : UNREADABLE;
      if (refusal) {
        notify({
          content: (
            <>
              <bdi>{given.name}</bdi>: <Problem refusal={refusal} />
            </>
          ),
        });
      } else if (file) good.push(file);
    }
    show(keep(good, notify)[0]);
    return others;
  }

  // What is pasted into a field belongs to it, unless that is the notation box and the text is no roll.
  const onPaste = useEffectEvent((event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const field = event.target instanceof Element && event.target.closest("input, textarea");
    if (field && (!field.closest(".notation-row") || attempt(() => Expression.parse(text)).value))
      return;
    const file = pastedFile(text);
    if (!isTable(file)) return;
    event.preventDefault();
    show(keep([file], notify)[0]);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    addEventListener("paste", listener);
    return () => removeEventListener("paste", listener);
  }, []);

  const item = items.find(({ id }) => id === choice?.id);
  return {
    files: items,
    open: item && choice ? { ...item, ...choice } : null,
    summons,
    show,
    choose: (table) => setChoice(choice && { ...choice, table }),
    close: () => setChoice(null),
    remove: (item) => remove(item, notify),
    takeText(text, name) {
      const file = pastedFile(text, name);
      const { refusal } = tablesOf(file);
      if (!refusal) show(keep([file], notify)[0]);
      return refusal;
    },
    takeFiles,
  };
}
