import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useMore } from "./use-more";

interface Props {
  class: string;
  /** What the text is about. A new subject is read from the top. */
  subject: string;
  children: ComponentChildren;
}

/** Text that scrolls, and says so while there is more. */
export function Scroller({ subject, children, ...props }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const more = useMore();

  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
  }, [subject]);

  return (
    <div class="scroller">
      <div ref={box} class={props.class} tabIndex={0}>
        {children}
        {more.end}
      </div>
      {more.button}
    </div>
  );
}
