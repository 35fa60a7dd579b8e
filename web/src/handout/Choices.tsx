import type { VNode } from "preact";

import { canBeMade, kindOptions, levelsOf, shapeOptions } from "../engine/variants";
import { Field, Select, type ChoiceProps, Switch } from "../ui/fields";
import { capital } from "../ui/text";
import {
  type Style,
  type Wish,
  canHaveShapes,
  layouts,
  offer,
  restyle,
  style,
  wish,
} from "./handout";

const COUNTS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 30, 36, 48, 60];
const LONGEST_TITLE = 80;

/** Which puzzles a sheet has, and how it looks. */
export function Choices({ onWish }: { onWish: (change: Partial<Wish>) => void }): VNode {
  const { variant, level, count } = wish.value;
  const { title, perPage, hasShapes } = style.value;
  const option = (label: string, name: Exclude<keyof Style, "title" | "perPage">): VNode => (
    <Switch label={label} on={style.value[name]} onChange={(on) => restyle({ [name]: on })} />
  );
  return (
    <>
      <div class="handout-menus">
        <Menu
          legend="Variant"
          options={kindOptions(offer.value, canBeMade)}
          value={variant}
          onChange={(variant) => onWish({ variant })}
        />
        <Menu
          legend="Size"
          options={shapeOptions(offer.value, canBeMade)}
          value={variant}
          onChange={(variant) => onWish({ variant })}
        />
        <Menu
          legend="Level"
          options={levelsOf(offer.value).map((one) => [one, capital(one)])}
          value={level}
          onChange={(level) => onWish({ level })}
        />
        <Menu
          legend="Puzzles"
          options={numbered(COUNTS)}
          value={String(count)}
          onChange={(count) => onWish({ count: Number(count) })}
        />
        <Menu
          legend="On a page"
          options={numbered(layouts.value)}
          value={String(perPage)}
          onChange={(perPage) => restyle({ perPage: Number(perPage) })}
        />
      </div>
      <Field label="Title">
        <input
          maxLength={LONGEST_TITLE}
          placeholder="Sudoku"
          value={title}
          onInput={(event) => restyle({ title: event.currentTarget.value })}
        />
      </Field>
      <div>
        {option("A line for name and date", "hasNameLine")}
        {canHaveShapes.value && option("Shapes in place of digits", "hasShapes")}
        {!hasShapes && option("Instructions for children", "isForChildren")}
        {option("Solutions, on their own page", "hasSolutions")}
      </div>
    </>
  );
}

function Menu(props: ChoiceProps): VNode {
  return (
    <Field label={props.legend}>
      <Select {...props} />
    </Field>
  );
}

function numbered(numbers: number[]): ChoiceProps["options"] {
  return numbers.map((number) => [String(number), String(number)]);
}
