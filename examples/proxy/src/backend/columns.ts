// Swings and positions go up as columns, which name each space once.

export interface Located {
  /** Its id is empty in the hub. */
  space: { id: string; epoch: number };
}

/** The most rows that one frame may have. */
const MAX_ROWS = 1000;

export function* frameSized<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += MAX_ROWS) {
    yield rows.slice(start, start + MAX_ROWS);
  }
}

/** The `spaces` and `space` fields of a frame. */
export function spaceColumns(rows: Located[]) {
  const spaces: Located["space"][] = [];
  const space = rows.map(({ space: { id, epoch } }) => {
    const index = spaces.findIndex((known) => known.id === id && known.epoch === epoch);
    return index < 0 ? spaces.push({ id, epoch }) - 1 : index;
  });
  return { spaces, space };
}
