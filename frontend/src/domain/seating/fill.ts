// Gives a class's students their desks in a chosen order, as far as their seating needs allow.
import { arrange, type Random } from './arrange';
import { inReadingOrder, type Desk, type Seating } from './chart';
import { mustBeApart, rowsBack } from './needs';
import { areNeighbors } from './rooms';
import type { Member } from './roster';

/** Each unmet need costs this. A row further back costs 1 more, so that the nearest row is next best. */
const UNMET = 100;

/** With too few desks, the last in the order go without, but not those who need the front. */
export function fillDesks(room: Desk[], inOrder: Member[], random: Random): Seating<Member> {
  const desks = inReadingOrder(room);
  const byClaim = inOrder.toSorted((a, b) => Number(b.sitsInFront) - Number(a.sitsInFront));
  const unseated = byClaim.slice(desks.length);
  const seated = inOrder.filter((member) => !unseated.includes(member));

  const distances = desks.map((desk) => rowsBack(desk, desks));
  const frontRow = byClaim.slice(0, distances.filter((distance) => distance === 0).length);
  const start = seated.toSorted(
    (a, b) => Number(frontRow.includes(b)) - Number(frontRow.includes(a)),
  );
  const arranged = arrange(
    desks.map((_, place) => start[place]),
    {
      neighbors: desks.map((desk) =>
        desks.flatMap((other, place) => (areNeighbors(desk, other) ? place : [])),
      ),
      ofPair: (a, b) => (mustBeApart(a, b) ? UNMET : 0),
      ofSlot({ sitsInFront }, slot) {
        const distance = distances[slot] ?? 0;
        return sitsInFront && distance > 0 ? UNMET + distance : 0;
      },
    },
    random,
  );

  // The swaps have mixed up the students who have no needs. Put them back in order.
  const hasNeeds = ({ sitsInFront, keptApart }: Member) => sitsInFront || keptApart.length > 0;
  const waiting = seated.filter((member) => !hasNeeds(member));
  const sitters = new Map<string, Member>();
  desks.forEach((desk, place) => {
    const placed = arranged[place];
    const member = placed && hasNeeds(placed) ? placed : waiting.shift();
    if (member) sitters.set(desk.id, member);
  });
  return { desks, sitters, unseated };
}
