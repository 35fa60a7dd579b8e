import type { VNode } from "preact";

import { downloadBackup } from "../storage/backup";
import { currentStatistics, resetStatistics } from "../storage/results";
import { Button } from "../ui/Button";
import { Dialog, showDialog } from "../ui/Dialog";
import { Figures } from "../ui/fields";
import { duration } from "../ui/text";

const COLUMNS = ["Level", "Solved", "No hints", "Best", "Average"];

function time(seconds: number | null): string {
  return seconds === null ? "–" : duration(seconds);
}

export function StatisticsDialog(): VNode {
  const { levels, dailies, streak } = currentStatistics();
  const total = levels.reduce((sum, { solved }) => sum + solved, 0);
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
          {levels.map(({ name, solved, unaided, best_seconds, average_seconds }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{solved}</td>
              <td>{unaided}</td>
              <td>{time(best_seconds)}</td>
              <td>{time(average_seconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">
        A best time is a puzzle’s first, from its start and without hints. A daily counts once.
      </p>
      {total > 0 && <Button onClick={() => showDialog(<ResetDialog />)}>Reset statistics</Button>}
    </Dialog>
  );
}

function ResetDialog(): VNode {
  const reset = (): void => {
    resetStatistics();
    showDialog(<StatisticsDialog />);
  };
  return (
    <Dialog title="Reset the statistics?" class="slim">
      <p>Every result is deleted, with your best times and streak. Unfinished games stay.</p>
      <div class="actions">
        <Button onClick={downloadBackup}>Back up first</Button>
        <Button class="danger" onClick={reset}>
          Delete the results
        </Button>
      </div>
    </Dialog>
  );
}
