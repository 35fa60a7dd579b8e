import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { LearnView, titleOf } from "../learn/LearnView";
import { PlayView } from "../play/PlayView";
import { SolveView } from "../solve/SolveView";
import { dialog } from "../ui/Dialog";
import { capital } from "../ui/text";
import { Header } from "./Header";
import { NoticeList } from "./NoticeList";
import { route } from "./route";

export function App(): VNode {
  const { view, topic } = route.value;
  const main = useRef<HTMLElement>(null);
  const isFirstView = useRef(true);

  useLayoutEffect(() => {
    document.title = `${titleOf(topic) ?? capital(view)} · Ninefold`;
    if (!isFirstView.current) {
      scrollTo(0, 0);
      // As after following a link, a screen reader starts on the new content.
      if (!main.current?.contains(document.activeElement)) {
        main.current?.focus({ preventScroll: true });
      }
    }
    isFirstView.current = false;
  }, [view, topic]);

  return (
    <>
      <Header />
      <NoticeList />
      <main ref={main} class={view} tabIndex={-1}>
        {view === "play" && <PlayView topic={topic} />}
        {view === "solve" && <SolveView topic={topic} />}
        {view === "learn" && <LearnView topic={topic} />}
      </main>
      {dialog.value}
    </>
  );
}
