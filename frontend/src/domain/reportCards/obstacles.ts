// What keeps a card from being issued. Mirrors src/records/report_cards/obstacles.rs.
import { isGraded } from '../gradebook/standing';
import type { Schemas } from '../records/records';
import type { Reported } from './cardClass';
import type { CardRow } from './cardRow';
import type { GpaCourse } from './gpa';
import { planWordsIn } from './planWords';
import { ownTerm } from './termPlaces';

export type Obstacle = Schemas['CardObstacle'];

/** Whether she has a held result in the card's terms, her own or a carried one. */
function hasHeldWork({ standing, termClass: { places }, whole }: CardRow): boolean {
  const termCount = whole.terms.length;
  // A final grade takes in all of the class's work, even what is due after the course's end.
  const isOnCard = (term: number) =>
    places.length <= termCount || places.slice(0, termCount).includes(term);
  const held = standing.results.filter((each) => each.assignment.held && isGraded(each.grade));
  return (
    held.some(({ work }) => isOnCard(work.term)) ||
    standing.course.terms.some(({ carried }, term) => carried?.held && isOnCard(term))
  );
}

export function obstaclesIn(reported: Reported): Obstacle[] {
  const { row, card, isCurrent, termCourse, uncounted } = reported;
  const { class: inClass, places } = row.termClass;
  const own = ownTerm(inClass, places, card.terms.length - 1);
  const lacksPoints = (course: GpaCourse | null) =>
    course?.letter != null && course.points === null;
  const checks: [Obstacle['kind'], boolean][] = [
    ['notLocked', isCurrent && own !== null && !inClass.closedTerms?.includes(own.term.id)],
    ['heldWork', hasHeldWork(row)],
    ['planInName', planWordsIn(card.name) !== null],
    ['planInComment', [card.comment, card.finalComment].some((it) => it && planWordsIn(it))],
    ['noGradePoints', [termCourse, card.result].some(lacksPoints)],
    ['earlierSection', uncounted.length > 0],
  ];
  return checks
    .filter(([, holds]) => holds)
    .map(([kind]) => ({ kind, classId: inClass.id, className: inClass.name }));
}
