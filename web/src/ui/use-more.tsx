import { ChevronDown } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Pressable } from "./Button";

/** `end` goes in a box that scrolls, and `button` leads on towards it: a phone has no scroll bar. */
export function useMore(): { end: VNode; button: VNode | false } {
  const end = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);

  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setHasMore(!entries.at(-1)?.isIntersecting),
      { root: end.current?.parentElement, rootMargin: "4px" },
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, []);

  const scrollOn = (): void => {
    const box = end.current?.parentElement;
    box?.scrollBy(0, box.clientHeight / 2);
  };
  return {
    end: <div ref={end} class="end" />,
    button: hasMore && (
      <Pressable class="more" onClick={scrollOn}>
        More <ChevronDown aria-hidden="true" />
      </Pressable>
    ),
  };
}
