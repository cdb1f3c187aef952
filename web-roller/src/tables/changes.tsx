// Keeping and removing files of tables. An Undo never overwrites what was done after it.

import type { Notify } from "../page/Toast";
import { tableFiles, type TableFile } from "../storage/records";
import type { Item } from "../storage/shelf";

function namesakeOf(file: string): Item<TableFile> | undefined {
  return tableFiles.snapshot().items.find(({ value }) => value.file === file);
}

/** Text that has no name gets one that is free, so that it replaces nothing. */
export function pastedFile(text: string, wanted = ""): TableFile {
  let name = wanted.trim() || "Pasted table";
  for (let number = 2; !wanted.trim() && namesakeOf(name); number++)
    name = `Pasted table (${number})`;
  return { file: name, name, text };
}

/** A file takes the place of one that has its name, as a new export of a sheet should. It gives their ids. */
export function keep(files: readonly TableFile[], notify: Notify): string[] {
  const replaced: (readonly [now: Item<TableFile>, before: TableFile])[] = [];
  const ids = files.flatMap((value) => {
    const old = namesakeOf(value.file);
    if (!old) return tableFiles.add([value]).map(({ id }) => id);
    const now = { id: old.id, value };
    if (!tableFiles.holds(now)) replaced.push([now, old.value]);
    tableFiles.put([now]);
    return old.id;
  });
  if (replaced.length > 0) {
    notify({
      content: (
        <>
          Replaced <bdi>{replaced.map(([, { file }]) => file).join(", ")}</bdi>.
        </>
      ),
      undo: () => replaced.toReversed().forEach(([now, before]) => tableFiles.replace(now, before)),
    });
  }
  return ids;
}

export function remove(item: Item<TableFile>, notify: Notify): void {
  tableFiles.remove([item.id]);
  notify({
    content: (
      <>
        Removed <bdi>{item.value.file}</bdi>.
      </>
    ),
    undo: () => tableFiles.fill([item]),
  });
}
