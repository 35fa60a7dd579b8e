/** By the number of solutions that are known. */
export const VERDICTS = ["no solution", "one solution", "more than one solution"];
