export function capital(text: string): string {
  // A cell's name keeps its small r.
  return /^r\d+c\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** The library's messages are clauses; this makes one stand alone. */
export function sentence(text: string): string {
  return capital(/[.?!]$/.test(text) ? text : `${text}.`);
}

/** Of an error, or of a failure that the engine has thrown. */
export function messageOf(error: unknown): string {
  return sentence(String(error instanceof Object && "message" in error ? error.message : error));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** "4:07", or "1:04:07". */
export function duration(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** "25 Dec". */
export function shortDate(date: Date): string {
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

/** The local calendar date, as the library reads it. */
export function today(): string {
  const now = new Date();
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** The class names that are not false or missing. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
