import { useReducer, type JSX, type ReactNode } from "react";
import { Icon } from "./Icon";

/** News of something that just happened. */
export interface Notice {
  content: ReactNode;
  undo?: () => void;
}

/** Shows a notice, or with `null` takes away those that have nothing to undo. */
export type Notify = (notice: Notice | null) => void;

type Change = { added: Notice | null } | { dismissed: Notice };

/** An Undo outlasts rolls and other news. Only a later Undo takes its place. */
function changed(notices: Notice[], change: Change): Notice[] {
  if ("dismissed" in change) return notices.filter((notice) => notice !== change.dismissed);
  const kept = change.added?.undo ? [] : notices.filter(({ undo }) => undo);
  return change.added ? [...kept, change.added] : kept;
}

interface Notices {
  all: Notice[];
  notify: Notify;
  dismiss: (notice: Notice) => void;
}

export function useNotices(): Notices {
  const [all, change] = useReducer(changed, []);
  return {
    all,
    notify: (added) => change({ added }),
    dismiss: (dismissed) => change({ dismissed }),
  };
}

export function Toasts({ notices: { all, dismiss } }: { notices: Notices }): JSX.Element {
  return (
    <div className="toasts" role="status" aria-label="Notice">
      {all.map((notice) => (
        <div key={String(!notice.undo)} className="toast">
          <p>{notice.content}</p>
          {notice.undo && (
            <button
              className="undo"
              onClick={() => {
                dismiss(notice);
                notice.undo?.();
              }}
            >
              Undo
            </button>
          )}
          <button className="square" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
