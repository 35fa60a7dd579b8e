// Digits above 9, which the engine writes as A to G and a player may prefer as 10 to 16.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { type Numerals, respell } from "../engine";
import { settings } from "../storage/settings";

/** The side of the grid that the words within are about. */
export const Side = createContext(9);

export function numerals(): Numerals {
  return settings.value.numerals === "numbers" ? "numbers" : "letters";
}

/** A digit as one character. */
export function symbolOf(digit: number): string {
  return digit.toString(17).toUpperCase();
}

/** The digit that a character stands for, or 0. */
export function digitOf(symbol: string): number {
  return /^[1-9a-g]$/i.test(symbol) ? Number.parseInt(symbol, 17) : 0;
}

export function spell(digit: number): string {
  return numerals() === "numbers" ? String(digit) : symbolOf(digit);
}

/** The engine's words about a grid of this side, with its digits as the player has chosen. */
export function respelled(size: number, text: string): string {
  return size > 9 && numerals() === "numbers" ? respell(text) : text;
}

export function useRespelling(): (text: string) => string {
  const size = useContext(Side);
  return (text) => respelled(size, text);
}

/** What the letters on a grid of this side mean, if it has any. */
export function lettering(size: number): string {
  if (size <= 9 || numerals() === "numbers") return "";
  return size === 10 ? "A is 10." : `A to ${symbolOf(size)} are 10 to ${size}.`;
}
