import { X } from "lucide-preact";
import type { VNode } from "preact";

import { Button, IconButton } from "../ui/Button";
import { classes } from "../ui/text";
import { dismiss, notices } from "./notices";

export function NoticeList(): VNode {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map(({ subject, text, tone, action }) => (
        <div key={subject + text} class={classes("notice", tone && `is-${tone}`)}>
          <p class={tone === "busy" ? "working" : undefined}>{text}</p>
          {action && (
            <Button
              onClick={() => {
                dismiss(subject);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          {tone !== "busy" && (
            <IconButton icon={X} label="Dismiss" onClick={() => dismiss(subject)} />
          )}
        </div>
      ))}
    </section>
  );
}
