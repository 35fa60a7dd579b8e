import type { CheckReport } from "../engine";

/** None, one, or two of several. */
export function solutionsOf(check: CheckReport | null): string[] {
  if (!check) return [];
  return "solution" in check ? [check.solution] : check.solutions;
}
