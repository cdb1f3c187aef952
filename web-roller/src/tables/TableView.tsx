import type { Table } from "dicecore";
import { useEffect, useRef, useState, type JSX, type SubmitEvent } from "react";
import { VariableField } from "../notation/VariableFields";
import { download } from "../page/download";
import { Icon } from "../page/Icon";
import { Problem } from "../page/Problem";
import { reveal } from "../page/reveal";
import { attempt, type Attempt } from "../rolls/refusal";
import { generatorOf, only } from "../rolls/roll";
import type { Roller } from "../rolls/useRoller";
import { values } from "../storage/records";
import { bytesOf, tablesOf } from "./contents";
import { Drops, type Haul } from "./Drops";
import { Problems } from "./Problems";
import { RatesPanel } from "./RatesPanel";
import type { TableDesk } from "./useTables";

const NOTE = "table-note";

interface Props {
  tables: TableDesk;
  open: NonNullable<TableDesk["open"]>;
  roller: Roller;
}

/** A file of tables, which stands in the place of the dice. */
export function TableView({ tables: desk, open, roller }: Props): JSX.Element {
  const { value: tables, refusal } = tablesOf(open.value);
  const table = tables?.tables.find(({ name }) => name === open.table) ?? tables?.tables[0];
  const variables = only(table?.variables ?? [], roller.own);
  const given = new Map(Object.entries(roller.own));
  const [last, setLast] = useState<{ table: Table; rolled: Attempt<Haul>; serial: number }>();
  const rolled = last?.table === table ? last?.rolled : undefined;
  const tray = useRef<HTMLElement>(null);
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (!desk.summons) return;
    form.current?.querySelector("button")?.focus({ preventScroll: true });
    reveal(tray.current);
  }, [desk.summons]);

  const roll = (event: SubmitEvent): void => {
    event.preventDefault();
    const seed = roller.takeSeed();
    if (!table || seed === null) return;
    const rolled = attempt(() => ({ seed, drops: table.roll(generatorOf(seed), { variables }) }));
    setLast({ table, rolled, serial: (last?.serial ?? 0) + 1 });
    if (rolled.value) return reveal(tray.current);
    const fields = [...(form.current?.querySelectorAll("input") ?? [])];
    fields.find((field) => !field.value.trim() || field.ariaInvalid === "true")?.focus();
  };

  const setVariable = (id: string, value: string): void => {
    values.put([{ id, value }]);
    if (rolled?.refusal) setLast(undefined);
  };

  // This button goes away, so the focus returns to the file's name in the list.
  const close = (): void => {
    document
      .querySelector<HTMLElement>('.tables [aria-current="true"]')
      ?.focus({ preventScroll: true });
    desk.close();
  };

  const fault = refusal ?? rolled?.refusal;
  return (
    <>
      <section ref={tray} className="tray haul" aria-label="Drops">
        <div className="readout">
          <p className="caption">
            <bdi>{table?.name}</bdi>
            {table?.name !== open.value.file && <code>{open.value.file}</code>}
          </p>
          <div className="actions">
            <button
              className="square"
              aria-label="Download the file"
              title="Download the file"
              onClick={() => download(open.value.file, bytesOf(open.value))}
            >
              <Icon name="export" />
            </button>
            <button className="quiet" onClick={close}>
              Back to dice
            </button>
          </div>
        </div>
        <Drops
          haul={rolled?.value ?? null}
          serial={last?.serial ?? 0}
          isRollable={table?.problem === null}
        />
      </section>
      <form ref={form} className="notation" onSubmit={roll}>
        <div className="notation-row chooser">
          {tables && tables.tables.length > 1 && (
            <select
              aria-label="Table"
              value={table?.name}
              onChange={(event) => desk.choose(event.target.value)}
            >
              {tables.tables.map(({ name, index }) => (
                <option key={index} value={name}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <button className="primary" disabled={table?.problem !== null}>
            Roll
          </button>
        </div>
        {table?.problem === null && table.variables.length > 0 && (
          <div className="variables" role="group" aria-label="Variables">
            {table.variables.map((name) => (
              <VariableField
                key={name}
                name={name}
                text={given.get(name) ?? ""}
                describedBy={NOTE}
                onChange={setVariable}
              />
            ))}
          </div>
        )}
        <p id={NOTE} className="note" aria-live="polite">
          {fault && <Problem refusal={fault} />}
        </p>
      </form>
      {tables && tables.problems.length > 0 && <Problems problems={tables.problems} />}
      {table?.problem === null && (
        <RatesPanel
          key={table.index}
          file={open.value}
          table={table}
          variables={variables}
          drops={rolled?.value?.drops}
        />
      )}
    </>
  );
}
