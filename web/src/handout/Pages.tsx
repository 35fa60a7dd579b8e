import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import { Board, CELL, painted } from "../board/Board";
import { range } from "../board/cells";
import { lettering, numerals, respelled } from "../board/numerals";
import { type Made, type Offer, draw, instructions } from "../engine";
import { capital } from "../ui/text";
import type { Style } from "./handout";

/** The columns of a page, by the number of grids on it. */
const COLUMNS: Record<number, number | undefined> = { 4: 2, 6: 2, 12: 3 };

interface Props {
  offer: Offer;
  level: string;
  puzzles: Made[];
  style: Style;
}

/** The puzzles, and then their solutions. Without any puzzle, it is one page with its heading. */
export function Pages({ offer, level, puzzles, style }: Props): VNode {
  const title = style.title.trim() || "Sudoku";
  const pages = (perPage: number, areSolutions: boolean): VNode[] =>
    range(Math.ceil(puzzles.length / perPage) || 1).map((page) => {
      const own = puzzles.slice(page * perPage, (page + 1) * perPage);
      const columns = COLUMNS[perPage] ?? 1;
      return (
        <div key={page} class={areSolutions ? "handout-page solutions" : "handout-page"}>
          <div class="handout-head">
            <h2>
              <bdi>{title}</bdi>
              {areSolutions && ": solutions"}
            </h2>
            <span>
              {offer.name} · {capital(level)}
            </span>
          </div>
          {!areSolutions && style.hasNameLine && (
            <p class="name-line">
              <span>Name</span>
              <span>Date</span>
            </p>
          )}
          {!areSolutions && <Instructions size={offer.size} puzzles={own} style={style} />}
          <div class="handout-grids" style={{ "--columns": columns, "--rows": perPage / columns }}>
            {own.map((puzzle, place) => (
              <figure key={puzzle.position.puzzle}>
                <figcaption>Puzzle {page * perPage + place + 1}</figcaption>
                <Grid puzzle={puzzle} isSolved={areSolutions} shapes={style.hasShapes} />
              </figure>
            ))}
          </div>
        </div>
      );
    });

  return (
    <>
      {pages(style.perPage, false)}
      {style.hasSolutions && pages(offer.size > 9 ? 4 : puzzles.length > 6 ? 12 : 6, true)}
    </>
  );
}

/** The rules of all the puzzles on a page, since one may lack a kind of clue. */
function Instructions(props: { size: number; puzzles: Made[]; style: Style }): VNode {
  const { size, puzzles, style } = props;
  const wording = style.hasShapes ? "shapes" : style.isForChildren ? "simple" : "usual";
  const each = puzzles.map(({ position }) => instructions(position, wording));
  const sentences = new Set([...each.flatMap(({ sentences }) => sentences), lettering(size)]);
  const key = each[0]?.key;
  return (
    <div class={`instructions ${wording}`}>
      <div>
        {[...sentences].map((sentence) => (
          <p key={sentence}>{respelled(size, sentence)} </p>
        ))}
      </div>
      {key && (
        <svg class="picture" viewBox={`0 0 ${size * CELL} ${CELL}`} aria-hidden="true">
          {painted(key)}
        </svg>
      )}
    </div>
  );
}

/** It is painted once, and not again for each letter of the title. */
function Grid(props: { puzzle: Made; isSolved: boolean; shapes: boolean }): VNode {
  const { puzzle, isSolved, shapes } = props;
  return useMemo(() => {
    const { position, solution } = puzzle;
    const shown = isSolved ? { solution } : "puzzle";
    return <Board drawing={draw({ position, shown, shapes }, numerals())} />;
  }, [puzzle, isSolved, shapes]);
}
