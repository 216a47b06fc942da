import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { toBase64 } from "../../../shared/base64";
import { t } from "../../../shared/i18n";
import { Button } from "../../components/button";
import { toastErrors } from "../../components/toast";

const MAX_BYTES = 32 * 2 ** 20;

/** Refuses an oversized file unread, since the browser could not even pass it on. */
export async function readForHost(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(t("fileTooLarge", { name: file.name }));
  return toBase64(file);
}

interface Props {
  look?: string;
  label?: string;
  onFile: (file: File) => unknown;
  children: ComponentChildren;
}

export function FileButton({ onFile, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Or choosing the same file again would be no change.
          currentTarget.value = "";
          if (file) toastErrors(() => onFile(file));
        }}
      />
    </>
  );
}
