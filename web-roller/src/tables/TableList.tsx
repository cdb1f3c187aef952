import { useRef, useState, type JSX } from "react";
import { Icon } from "../page/Icon";
import { TableForm } from "./TableForm";
import type { TableDesk } from "./useTables";

export function TableList({ tables }: { tables: TableDesk }): JSX.Element {
  const [isAdding, setIsAdding] = useState(false);
  const addButton = useRef<HTMLButtonElement>(null);
  const focusAdd = (): void => addButton.current?.focus();
  return (
    <section className="tables" aria-labelledby="tables-title">
      <header>
        <h2 id="tables-title">Loot tables</h2>
        <button
          ref={addButton}
          className="quiet"
          aria-label="Add a table"
          aria-expanded={isAdding}
          onClick={() => setIsAdding(true)}
        >
          <Icon name="add" /> Add
        </button>
      </header>
      {isAdding && (
        <TableForm
          tables={tables}
          onClose={() => {
            setIsAdding(false);
            focusAdd();
          }}
        />
      )}
      <ul className="rolls">
        {tables.files.map((item) => (
          <li key={item.id}>
            <button
              className="choose"
              aria-current={item.id === tables.open?.id}
              onClick={() => tables.show(item.id)}
            >
              <bdi>{item.value.file}</bdi>
            </button>
            <button
              className="square"
              aria-label={`Remove ${item.value.file}`}
              onClick={() => {
                tables.remove(item);
                focusAdd();
              }}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
