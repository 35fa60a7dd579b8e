import { signal } from "@preact/signals";

/** Something that the app has to say outside any view. It stays until it is dismissed. */
interface Notice {
  /** A later notice on the same subject takes its place. */
  subject: string;
  text: string;
  tone?: "problem" | "busy";
  action?: { label: string; run: () => void };
}

export const notices = signal<Notice[]>([]);

export function dismiss(subject: string): void {
  notices.value = notices.peek().filter((notice) => notice.subject !== subject);
}

export function notify(notice: Notice): void {
  dismiss(notice.subject);
  notices.value = [...notices.peek(), notice];
}
