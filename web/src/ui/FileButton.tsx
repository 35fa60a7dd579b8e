import { FileUp, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { Button } from "./Button";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** Whether it asks for a picture, which a phone then takes with its camera. */
  photo?: boolean;
  onChoose: (file: File) => void;
}

/** A button that asks for a file. */
export function FileButton({ icon = FileUp, photo, ...props }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => picker.current?.click()}>
        {props.label}
      </Button>
      <input
        ref={picker}
        type="file"
        accept={photo ? "image/*" : undefined}
        capture={photo ? "environment" : undefined}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) props.onChoose(file);
          // Or choosing the same file again, once it is mended, would do nothing.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
