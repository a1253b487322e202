// The sample school's standings in one term, for the administrator's reports.
import { standingIn } from '@/domain/gradebook/past';
import type { Standing } from '@/domain/gradebook/standing';
import { termStanding } from '@/domain/gradebook/termStanding';
import { live } from '@/domain/records/live';
import type { Records } from '@/domain/records/records';
import { classStay, getsTermFrom } from '@/domain/reportCards/reportedTerms';
import { placeIn } from '@/domain/reportCards/termPlaces';
import { calendarOf, type Term } from '@/domain/schedule/calendar';

/** As on the server, she counts if she finished the term in the class, and her card has it there. */
export function termStandings(records: Records, term: Term): Standing[] {
  return live(records, 'enrollment').flatMap(({ classId, studentId }) => {
    const standing = standingIn(records, classId, studentId);
    const place = standing ? placeIn(standing.class, term) : null;
    if (!standing || place === null) return [];
    const [stay] = classStay(standing, [place]).terms;
    if (!stay?.isFinished || !getsTermFrom(records, standing, place)) return [];
    return termStanding(standing, calendarOf(standing.class).terms[place] ?? null);
  });
}
