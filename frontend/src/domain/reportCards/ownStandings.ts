// Who gets one of a teacher's own cards, and with which of her classes.
import { inOrderOfStudents } from '../classes/nameOrder';
import { selectClasses } from '../classes/roster';
import { standingsEverIn } from '../gradebook/past';
import type { Standing } from '../gradebook/standing';
import { live } from '../records/live';
import type { Class, Records } from '../records/records';
import type { Term } from '../schedule/calendar';
import { cardGroups, termsSoFar } from './ownTerms';
import { getsTermFrom } from './reportedTerms';

const classesOf = (standings: Standing[]) => [...new Set(standings.map((each) => each.class))];

/** As on the finals sheet: those in the class, and those who left it but still get this term from it. */
function standingsFor(
  records: Records,
  inClass: Class,
  studentIds: Set<string>,
  term: Term | null,
) {
  const index = termsSoFar(inClass, term).length - 1;
  return standingsEverIn(records, inClass.id, studentIds).filter(
    (each) => !each.enrollment.endedOn || (index >= 0 && getsTermFrom(records, each, index)),
  );
}

/** Everyone who gets the term from the classes of these standings, in name order. */
export function wholeClasses(
  records: Records,
  standings: Standing[],
  term: Term | null,
): Standing[] {
  const everyone = new Set(live(records, 'enrollment').map(({ studentId }) => studentId));
  const all = classesOf(standings).flatMap((each) => standingsFor(records, each, everyone, term));
  return inOrderOfStudents(all, records.nameOrder);
}

/** These students' standings in the teacher's other open classes, whose terms fit the same card. */
export function inOtherClasses(
  records: Records,
  standings: Standing[],
  term: Term | null,
): Standing[] {
  const classes = classesOf(standings);
  const students = new Set(standings.map(({ student }) => student.id));
  const cardCount = cardGroups(classes, term).length;
  return selectClasses(records)
    .filter((other) => !classes.some(({ id }) => id === other.id))
    .filter((other) => cardGroups([...classes, other], term).length === cardCount)
    .flatMap((other) => standingsFor(records, other, students, term));
}
