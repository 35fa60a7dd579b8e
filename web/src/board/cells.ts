// The views count cells from 0 in reading order, and the engine names them like r4c3.

import type { Cell } from "../engine";

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function rowAndColumn(size: number, cell: number): [number, number] {
  return [Math.floor(cell / size), cell % size];
}

export function cellName(size: number, cell: number): Cell {
  const [row, column] = rowAndColumn(size, cell);
  return `r${row + 1}c${column + 1}`;
}

export function cellIndex(size: number, name: Cell): number {
  const [, row = 1, column = 1] = name.split(/[rc]/).map(Number);
  return (row - 1) * size + column - 1;
}
