import type { VNode } from "preact";

import { currentStatistics } from "../storage/games";
import { Dialog } from "../ui/Dialog";
import { Figures } from "../ui/fields";
import { duration } from "../ui/text";

const COLUMNS = ["Level", "Solved", "No hints", "Best", "Average"];

function time(seconds: number | null): string {
  return seconds === null ? "–" : duration(seconds);
}

export function StatisticsDialog(): VNode {
  const { tallies, dailies, streak } = currentStatistics();
  const total = tallies.reduce((sum, { solved }) => sum + solved, 0);
  return (
    <Dialog title="Statistics">
      <Figures figures={{ Solved: total, Dailies: dailies, "Daily streak": streak }} />
      <table class="tallies">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tallies.map(({ name, solved, unaided, best, average }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{solved}</td>
              <td>{unaided}</td>
              <td>{time(best)}</td>
              <td>{time(average)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">A best time is one without hints.</p>
    </Dialog>
  );
}
