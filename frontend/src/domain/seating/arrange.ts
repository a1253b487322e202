// Swaps students between slots until their wishes are met, or as nearly as it can find.
// Filling desks and making groups both use it.

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

export interface Costs<Item> {
  /** For each slot, the slots that count as next to it. */
  neighbors: number[][];
  /** Of having these two next to each other. It must be the same either way round. */
  ofPair: (a: Item, b: Item) => number;
  ofSlot?: (item: Item, slot: number) => number;
}

const MOST_SWAPS = 600;
/** The first swaps move students as little as they can. Later ones take chances, to get unstuck. */
const CAREFUL_SWAPS = 30;
const SHARE_OF_BLIND_SWAPS = 0.1;

export function anyOf<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** An empty slot is undefined. Gives the cheapest order that it came across. */
export function arrange<Item>(start: (Item | undefined)[], costs: Costs<Item>, random: Random) {
  const slots = [...start];
  const places = [...slots.keys()];

  function costAt(slot: number): number {
    const item = slots[slot];
    if (!item) return 0;
    let cost = costs.ofSlot?.(item, slot) ?? 0;
    for (const near of costs.neighbors[slot] ?? []) {
      const other = slots[near];
      if (other) cost += costs.ofPair(item, other);
    }
    return cost;
  }

  /** Gives the change in cost. */
  function swap(a: number, b: number): number {
    const before = costAt(a) + costAt(b);
    [slots[a], slots[b]] = [slots[b], slots[a]];
    return costAt(a) + costAt(b) - before;
  }

  function bestSwapFor(slot: number, candidates: number[]): number {
    const changes = candidates.map((other) => {
      const change = swap(slot, other);
      swap(slot, other);
      return change;
    });
    return candidates[changes.indexOf(Math.min(...changes))] ?? slot;
  }

  let cost = 0;
  let best = { cost, slots: [...slots] };
  for (let turn = 0; turn < MOST_SWAPS; turn += 1) {
    const troubled = places.filter((slot) => costAt(slot) > 0);
    const isCareful = turn < CAREFUL_SWAPS;
    const slot = isCareful ? troubled.at(-1 - (turn % troubled.length)) : anyOf(troubled, random);
    if (slot === undefined) break;

    const others = places.filter((other) => other !== slot);
    const candidates = isCareful
      ? others.sort((a, b) => Math.abs(a - slot) - Math.abs(b - slot))
      : shuffled(others, random);
    const isBlind = !isCareful && random() < SHARE_OF_BLIND_SWAPS;
    cost += swap(slot, bestSwapFor(slot, isBlind ? candidates.slice(0, 1) : candidates));
    if (cost < best.cost) best = { cost, slots: [...slots] };
  }
  return best.slots;
}
