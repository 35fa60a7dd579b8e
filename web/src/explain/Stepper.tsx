import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";

import { IconButton } from "../ui/Button";

interface Props {
  label: string;
  place: number;
  last: number;
  onChange: (place: number) => void;
}

export function Stepper({ label, place, last, onChange }: Props): VNode {
  const to = (target: number): { off: boolean; onClick: () => void } => ({
    off: target < 0 || target > last || target === place,
    onClick: () => onChange(target),
  });
  return (
    <div class="stepper">
      <IconButton icon={ChevronFirst} label="First step" {...to(0)} />
      <IconButton icon={ChevronLeft} label="Previous step" {...to(place - 1)} />
      <span>{label}</span>
      <IconButton icon={ChevronRight} label="Next step" class="forward" {...to(place + 1)} />
      <IconButton icon={ChevronLast} label="Last step" {...to(last)} />
    </div>
  );
}
