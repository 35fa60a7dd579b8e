import { Download, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Button, IconButton } from "./Button";

interface Props {
  name: string;
  onDownload: () => void;
  onDelete: () => void;
  children: VNode;
}

/** Something stored, in a list. Deleting it takes a second press. */
export function StoredRow({ name, onDownload, onDelete, children }: Props): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <li>
      {children}
      {isAsking ? (
        <Button class="danger" onClick={onDelete}>
          Delete
        </Button>
      ) : (
        <IconButton icon={Download} label={`Download ${name}`} onClick={onDownload} />
      )}
      <IconButton
        icon={isAsking ? X : Trash2}
        label={`${isAsking ? "Keep" : "Delete"} ${name}`}
        onClick={() => setAsking(!isAsking)}
      />
    </li>
  );
}
