import { useRef, type JSX } from "react";
import { Icon } from "./Icon";

interface Props {
  label: string;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="quiet" onClick={() => picker.current?.click()}>
        <Icon name="load" /> {label}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would raise no event.
          target.value = "";
        }}
      />
    </>
  );
}
