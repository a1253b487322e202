// The demo's office has a student's earlier section count in the class that she is in now. Mirrors
// src/admin/report_cards/carrying.rs.
import { may } from '@/domain/accounts/roles';
import { counted, policyOf, termGrade, type CarriedTerm } from '@/domain/gradebook/course';
import { setFinal } from '@/domain/gradebook/finals';
import { asFamilySees, type Standing } from '@/domain/gradebook/standing';
import { pointsEarned } from '@/domain/grading/earned';
import { CARRIED_DECIMALS, categoryLike } from '@/domain/move/carriedTerm';
import { update } from '@/domain/records/edits';
import type { Class, Records } from '@/domain/records/records';
import { replay } from '@/domain/records/replay';
import type { Reported } from '@/domain/reportCards/cardClass';
import type { Obstacle } from '@/domain/reportCards/obstacles';
import { classOn } from '@/domain/reportCards/sameResults';
import { ownTerm } from '@/domain/reportCards/termPlaces';
import { today } from '@/lib/dates';
import type { DemoAnswers } from '../answer';
import { cardNotReady, conflict } from '../reportCards/refusals';
import { reportTerm } from '../reportCards/reportTerms';
import { schoolDrafts } from '../reportCards/schoolDrafts';
import { audit } from '../sampleStaff';
import { found, recordsOf, save } from '../schoolRecords';

/** An override without any scores still has to count where terms are pooled. */
const STAND_IN = { category: '', totalPoints: 100 };

/** Each piece of work earns the term's percentage, so that pooled terms give the term its grade. */
function carriedEvenly({ course, class: from }: Standing, place: number, to: Class): CarriedTerm {
  const percent = found(termGrade(course, place) ?? undefined)
    .ceil(CARRIED_DECIMALS)
    .valueOf();
  const own = course.work.filter(
    (each) => each.term === place && pointsEarned(policyOf(course), counted(each)) !== null,
  );
  const pieces = [...(course.terms[place]?.carried?.work ?? []), ...own].filter(
    ({ totalPoints }) => totalPoints > 0,
  );
  const work = (pieces.length > 0 ? pieces : [STAND_IN]).map(({ category, totalPoints }) => ({
    category: categoryLike(category, from, to),
    totalPoints,
    earned: (totalPoints * percent) / 100,
  }));
  return { classId: from.id, className: from.name, percent, held: false, work };
}

function carrying({ row, uncounted }: Reported) {
  const { class: to, places } = row.termClass;
  let { enrollment } = row.standing;
  const terms = uncounted.map(({ from, place }) => {
    const { term } = found(ownTerm(to, places, place) ?? undefined);
    const there = found(from.termClass.places[place] ?? undefined);
    const carried = carriedEvenly(asFamilySees(from.standing, today()), there, to);
    enrollment = { ...enrollment, ...setFinal(enrollment, term.id, { carried }).set };
    return { name: term.name, place };
  });
  return { terms, edit: update('enrollment', enrollment.id, { finals: enrollment.finals }) };
}

export default {
  'POST /api/admin/report-cards/terms/{id}/students/{student}/carry': (call) => {
    const { classId, isPreview } = call.body;
    const draftIn = (records: Records) =>
      found(schoolDrafts(records, reportTerm(call.path.id), [call.path.student])[0]);
    const { student, obstacles, reported } = draftIn(recordsOf(call));
    const has = (kind: Obstacle['kind']) => obstacles.some((it) => it.kind === kind);
    if (has('notLocked') && !may(call.store.getState().user, 'administer')) throw cardNotReady();
    if (has('heldWork')) {
      const problem = "Some of this student's work is held. Her teachers must release it first.";
      throw conflict({ code: 'work_still_held' }, problem);
    }
    const part = reported.find(
      ({ card, uncounted }) => card.id === classId && uncounted.length > 0,
    );
    if (!part) {
      const problem = 'This class already counts all of her earlier terms.';
      throw conflict({ code: 'nothing_to_carry' }, problem);
    }

    const { terms, edit } = carrying(part);
    const carried = replay(recordsOf(call), [{ at: new Date().toISOString(), edits: [edit] }]);
    const after = classOn(draftIn(carried).card, classId);
    if (!isPreview) {
      save(call, edit);
      const detail = `${part.card.name}: ${terms.map(({ name }) => name).join(', ')} carried from an earlier section`;
      audit('enrollmentChanged', { studentName: student.name, detail });
    }
    return {
      terms: terms.map(({ name, place }) => ({
        name,
        before: part.card.terms[place]?.grade ?? null,
        after: after?.terms[place]?.grade ?? null,
      })),
      before: part.card.finalGrade,
      after: after?.finalGrade ?? null,
    };
  },
} satisfies DemoAnswers;
