import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Button } from "./Button";

export function CopyButton(props: { text: string; label: string; primary?: boolean }): VNode {
  const { text, label, primary } = props;
  const [attempt, setAttempt] = useState<{ text: string; worked: boolean }>();
  const worked = attempt?.text === text ? attempt.worked : undefined;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setAttempt({ text, worked: true });
    } catch {
      setAttempt({ text, worked: false });
    }
  };
  return (
    <Button primary={primary} icon={worked ? Check : Copy} onClick={() => void copy()}>
      <span aria-live="polite">
        {worked === undefined ? label : worked ? "Copied" : "Blocked: copy it by hand"}
      </span>
    </Button>
  );
}
