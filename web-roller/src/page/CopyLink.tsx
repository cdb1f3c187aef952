import type { JSX, MouseEvent } from "react";
import { Icon } from "./Icon";
import type { Notify } from "./Toast";

interface Props {
  link: string;
  label: string;
  /** What the link does, as a sentence. */
  promise: string;
  notify: Notify;
}

export function CopyLink({ link, label, promise, notify }: Props): JSX.Element {
  const copy = async (event: MouseEvent): Promise<void> => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link);
      notify({ content: `Link copied. ${promise}` });
    } catch {
      notify({
        content: (
          <>
            Copy this link: <code className="whole">{link}</code>
          </>
        ),
      });
    }
  };
  return (
    <a className="quiet" href={link} onClick={(event) => void copy(event)}>
      <Icon name="link" />
      <span>{label}</span>
    </a>
  );
}
