/** Drops the oldest items until the rest are within both limits, and returns how many went. */
export function trim<Item extends { size: number }>(
  items: Item[],
  limits: { count: number; size: number },
  mayDrop: (item: Item) => boolean = () => true,
): number {
  const before = items.length;
  let size = items.reduce((sum, item) => sum + item.size, 0);
  // The newest always stays, however large it is.
  for (
    let index = 0;
    index < items.length - 1 && (items.length > limits.count || size > limits.size);
  ) {
    const item = items[index] as Item;
    if (mayDrop(item)) {
      items.splice(index, 1);
      size -= item.size;
    } else {
      index++;
    }
  }
  return before - items.length;
}

export const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);
