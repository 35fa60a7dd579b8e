// The variants on offer: each kind of puzzle in each of its shapes.

import { type Level, type Offer, levels, offers } from ".";

let all: Offer[] | undefined;
const knownLevels = new Map<string, Level[]>();

export function variants(): Offer[] {
  return (all ??= offers());
}

/** Classic, if there is none of that name. */
export function variantNamed(name = "Classic"): Offer {
  return variants().find((one) => one.name === name) ?? variantNamed();
}

export function levelsOf({ name, size, rules }: Offer): Level[] {
  const found = knownLevels.get(name) ?? levels(size, rules);
  knownLevels.set(name, found);
  return found;
}

export function canBeMade(offer: Offer): boolean {
  return levelsOf(offer).length > 0;
}

type Test = (offer: Offer) => boolean;

/** One of each kind: in the shape of `like` where that `suits`, and otherwise 9×9. */
export function kindsLike(like: Offer, suits: Test = () => true): Offer[] {
  const usual = variants().filter(({ name, kind }) => name === kind);
  return usual.map((first) => {
    const own = variants().filter(({ kind, size }) => kind === first.kind && size === like.size);
    const nearest = own.find(({ shape }) => shape === like.shape) ?? own[0];
    return nearest && suits(nearest) ? nearest : first;
  });
}

/** The value and label of each of `kindsLike`, for a menu. */
export function kindOptions(like: Offer, suits?: Test): [string, string][] {
  return kindsLike(like, suits).map(({ name, kind }) => [name, kind]);
}

/** The same for each shape of a kind that `suits`, smallest first. */
export function shapeOptions({ kind }: Offer, suits: Test = () => true): [string, string][] {
  const shapes = variants().filter((one) => one.kind === kind && suits(one));
  return shapes.map(({ name, shape }) => [name, shape]);
}
