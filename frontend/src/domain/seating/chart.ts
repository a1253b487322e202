// A class's desks, and who sits at each.
import { live } from '../records/live';
import type { Records, Row, Schemas } from '../records/records';

export type Desk = Schemas['Desk'];
export type Spot = Pick<Desk, 'x' | 'y'>;
export type Place = Row<'seatPlace'>;

export interface Seating<Student> {
  /** In reading order. */
  desks: Desk[];
  /** By desk id. */
  sitters: Map<string, Student>;
  /** Every student who is not among the `sitters`, in the order given. */
  unseated: Student[];
}

/** Two devices can each make a chart while offline. The latest counts. */
export function chartOf(records: Records, classId: string): Row<'seatingChart'> | undefined {
  return live(records, 'seatingChart').findLast((chart) => chart.classId === classId);
}

/** By student id. It includes students who have left the class. */
export function placesOf(records: Records, classId: string): Map<string, Place> {
  const places = live(records, 'seatPlace').filter((place) => place.classId === classId);
  return new Map(places.map((place) => [place.studentId, place]));
}

/** The front row first, and each row from the left. */
export function inReadingOrder<Item extends Spot>(spots: readonly Item[]): Item[] {
  return [...spots].sort((a, b) => a.y - b.y || a.x - b.x);
}

function currentStudentIds(records: Records, classId: string): Set<string> {
  const current = live(records, 'enrollment').filter((it) => it.classId === classId && !it.endedOn);
  return new Set(current.map(({ studentId }) => studentId));
}

/**
 * Only the given students take up desks. If two claim one desk, every device gives it to the same
 * one, and never to a student who has left over one who has not.
 */
export function seatingOf<Student extends { id: string }>(
  records: Records,
  classId: string,
  students: readonly Student[],
): Seating<Student> {
  const desks = inReadingOrder(chartOf(records, classId)?.desks ?? []);
  const places = placesOf(records, classId);
  const current = currentStudentIds(records, classId);
  const rank = ({ id }: Student) => `${current.has(id) ? 0 : 1} ${id}`;
  const claimants = [...students].sort((a, b) => (rank(a) < rank(b) ? -1 : 1));

  const sitters = new Map<string, Student>();
  for (const desk of desks) {
    const sitter = claimants.find(({ id }) => places.get(id)?.desk === desk.id);
    if (sitter) sitters.set(desk.id, sitter);
  }
  const seated = new Set(sitters.values());
  return { desks, sitters, unseated: students.filter((student) => !seated.has(student)) };
}

/** Whether the class has a chart on which at least one of its students has a desk. */
export function hasSeatingChart(records: Records, classId: string): boolean {
  const students = [...currentStudentIds(records, classId)].map((id) => ({ id }));
  return seatingOf(records, classId, students).sitters.size > 0;
}

/** The first and last column and row of these spots. There must be at least one. */
export function boundsOf(spots: readonly Spot[]) {
  const [columns, rows] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    front: Math.min(...rows),
    back: Math.max(...rows),
  };
}
