import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { followStorage } from "../play/table";
import { downloadBackup, restoreBackup } from "../storage/backup";
import { mayBeCleared } from "../storage/persistence";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/fields";
import { messageOf } from "../ui/text";

/** Ten times what a browser will store. */
const MOST_BYTES = 64 << 20;

export function BackupDialog(): VNode {
  const [result, setResult] = useState<{ summary?: string; problem?: string }>({});

  const restore = async (file: File): Promise<void> => {
    try {
      if (file.size > MOST_BYTES) throw new Error("it is larger than 64 MB");
      setResult({ summary: restoreBackup(await file.text()) });
      followStorage();
    } catch (error) {
      setResult({ problem: `That file cannot be restored. ${messageOf(error)}` });
    }
  };

  return (
    <Dialog title="Backup">
      <p>
        One file holds your unfinished games, results, progress in the course and settings. Restore
        it in any browser, or in a terminal with <code>ninefold restore FILE</code>: its games,
        results and progress are added, and its settings replace those there. A setter’s drafts are
        not in it: download them from the desk, which also opens them.
      </p>
      {mayBeCleared.value && (
        <p>
          <b>This browser has not promised to keep them.</b> Safari clears a site after seven days
          without a visit. Install Ninefold, with <i>Add to Home Screen</i> or <i>Install</i> in the
          browser’s menu, or download a backup now and then. An installed app may start empty: a
          backup brings your games over.
        </p>
      )}
      <div class="actions">
        <Button primary icon={Download} onClick={downloadBackup}>
          Download a backup
        </Button>
        <FileButton label="Restore one" onChoose={(file) => void restore(file)} />
      </div>
      <p role="status">{result.summary}</p>
      {result.problem && <Problem>{result.problem}</Problem>}
    </Dialog>
  );
}
