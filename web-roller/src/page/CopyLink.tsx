import { useState, type JSX, type MouseEvent } from "react";
import { Icon } from "./Icon";
import type { Notify } from "./Toast";

interface Props {
  link: string;
  label: string;
  notify: Notify;
}

/** It tells of success in its own place, where that covers nothing. */
export function CopyLink({ link, label, notify }: Props): JSX.Element {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async (event: MouseEvent): Promise<void> => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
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
  const isCopied = copied === link;
  return (
    <a
      className="quiet copy-link"
      href={link}
      data-copied={isCopied}
      onClick={(event) => void copy(event)}
      onBlur={() => setCopied(null)}
    >
      <Icon name={isCopied ? "success" : "link"} />
      <span data-label={label} aria-live="polite">
        {isCopied ? "Copied" : label}
      </span>
    </a>
  );
}
