//! What the plain game says of its commands.

pub const FIRST_HELP: &str =
    "Type column, row and digit: 346 puts a 6 in column 3, row 4. Also: hint, undo, help, q.\n";

pub const HELP: &str = "\
Type one of these:
  346         put a 6 in column 3, row 4; 3 4 6 and r4c3=6 do the same
  340         erase column 3, row 4
  r4c3<>6     rule 6 out of row 4, column 3
  hint        tell the next step; then simpler or another tells a different one
  why r4c3    what row 4, column 3 can't be so far, and why
  why r4c3 5  the steps that rule 5 out of that cell
  check       tell whether the puzzle can still be finished
  show, mend  tell where the mistakes are, or take them out
  back        undo everything since the first mistake
  undo, redo  take back a move, or make it again
  board       draw the board again
  rules       state this puzzle's rules
  export      write the position as JSON; or export game, marks, line and so on
  new hard    a fresh puzzle: beginner, easy, medium, hard, expert or extreme
  daily       play today's puzzle; daily killer plays today's killer
  games       list the unfinished games; resume 2 goes back to the second
  course      list the lessons; learn x-wing opens one, and next goes on
  review      go over the game, once it is solved
  help        show this
  q           quit; the game is saved
";

pub const CONSTRAINT_HELP: &str = "\
For cages, lines and dots:
  cell r4c3      that cell's constraints, and the combinations left in its cage
  sum r1c1 r1c2  what those cells add to, where the cages fix it
";
