import type { JSX } from "react";
import { Icon } from "../page/Icon";
import type { Roller } from "../rolls/useRoller";

interface Props {
  roller: Roller;
  onBringBack: () => void;
}

/** Offers back the text that an example, a saved roll, the history or a link took the place of. */
export function SetAside({ roller, onBringBack }: Props): JSX.Element | null {
  if (roller.setAside.length === 0) return null;
  return (
    <div className="set-aside" role="group" aria-label="Replaced text">
      {roller.setAside.map((work, index) => (
        <button
          key={index}
          type="button"
          className="quiet"
          onClick={() => {
            roller.replace(work);
            onBringBack();
          }}
        >
          <Icon name="undo" /> <span className={index > 0 ? "unseen" : undefined}>Bring back</span>{" "}
          <code>
            {[work.draft, ...work.study.rivals].map(({ notation }) => notation).join(" vs ")}
          </code>
        </button>
      ))}
      <button
        type="button"
        className="square"
        aria-label="Forget the replaced text"
        onClick={roller.forgetSetAside}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
