// The demo's office checks, issues and corrects report cards, and follows them home.
import { may } from '@/domain/accounts/roles';
import { inNameOrder } from '@/domain/classes/nameOrder';
import { selectEveryStudent } from '@/domain/classes/roster';
import type { Schemas } from '@/domain/records/records';
import type { Draft, ReportCard } from '@/domain/reportCards/drafts';
import { isSameValue } from '@/lib/values';
import type { Demo, DemoAnswers } from '../answer';
import { changedSince } from '../reportCards/changedParts';
import {
  familiesTold,
  newCard,
  readersOf,
  standingCard,
  storedCard,
  storedCards,
  summaryOf,
} from '../reportCards/issuedCards';
import { cardNotReady, checkFilled, checkPrintable } from '../reportCards/refusals';
import { keepTerms, reportTerm, reportTerms } from '../reportCards/reportTerms';
import { schoolDrafts } from '../reportCards/schoolDrafts';
import { guardiansOf } from '../sampleGuardians';
import { audit } from '../sampleStaff';
import { found, recordsOf } from '../schoolRecords';

type TermCall = Demo & { path: { id: string } };

function draftsFor(call: TermCall, studentIds: string[] | null = null): Draft[] {
  const report = reportTerm(call.path.id);
  const drafts = schoolDrafts(recordsOf(call), report, studentIds);
  if (report.isOfThisYear) return drafts;
  // The rollover has promoted the students since, and the school's message is the new year's.
  return drafts.map((draft) => {
    const earlier = standingCard(report.id, draft.student.id)?.issued.card;
    const student = { ...draft.card.student, gradeLevel: earlier?.student.gradeLevel ?? null };
    const { message } = earlier ?? draft.card;
    return { ...draft, card: { ...draft.card, student, message } };
  });
}

/**
 * The card that was asked for is corrected for any difference, even another logo. A later one is
 * corrected only if its results have changed.
 */
function issueIn(
  call: TermCall,
  termId: string,
  studentIds: string[] | null,
  reason: string | null,
) {
  const { term, year } = reportTerm(termId);
  const drafts = draftsFor({ ...call, path: { id: termId } }, studentIds);
  const differ = (issued: ReportCard, draft: Draft) =>
    (termId === call.path.id && !isSameValue(issued, draft.card)) ||
    changedSince(issued, draft).length > 0;
  const due = drafts.filter((draft) => {
    const earlier = standingCard(termId, draft.student.id);
    return reason === null ? !earlier : earlier && differ(earlier.issued.card, draft);
  });
  const ready = due.filter(({ obstacles }) => obstacles.length === 0);
  const issuedAt = new Date().toISOString();
  for (const draft of ready) {
    const earlier = standingCard(termId, draft.student.id)?.issued;
    if (earlier) earlier.isReplaced = true;
    const version = (earlier?.version ?? 0) + 1;
    storedCards().push(newCard(termId, draft, { version, reason, issuedAt }));
    if (reason === null) continue;
    const detail = `${term.name} ${year}, version ${version}: ${reason}`;
    audit('reportCardCorrected', { studentName: draft.student.name, detail });
  }
  if (reason === null && ready.length > 0) {
    audit('reportCardsIssued', { detail: `${term.name} ${year}: ${ready.length} issued` });
  }
  return {
    issued: ready.map(({ student }) => student.id),
    heldBack: due.length - ready.length,
    unchanged: drafts.length - due.length,
  };
}

/** `reason` is set for a correction, which also reaches the students' later cards of the year. */
function issue(call: TermCall, studentIds: string[] | null, reason: string | null) {
  const { id, year, place } = reportTerm(call.path.id);
  keepTerms();
  const { issued, heldBack, unchanged } = issueIn(call, id, studentIds, reason);
  const later = reportTerms()
    .filter((report) => reason !== null && report.year === year && report.place > place)
    .map((report) => issueIn(call, report.id, issued, reason));
  return {
    issued: issued.length,
    heldBack,
    unchanged,
    laterCorrected: later.reduce((sum, each) => sum + each.issued.length, 0),
    laterHeldBack: later.reduce((sum, each) => sum + each.heldBack, 0),
    told: familiesTold(issued),
  };
}

/** Her later cards of the year that a correction of this one would also replace. */
function laterChanges(call: TermCall, studentId: string): Schemas['CardPreview']['later'] {
  const { year, place } = reportTerm(call.path.id);
  return reportTerms()
    .filter((report) => report.year === year && report.place > place)
    .flatMap(({ id }) => {
      const issued = standingCard(id, studentId)?.issued.card;
      const [draft] = issued ? draftsFor({ ...call, path: { id } }, [studentId]) : [];
      if (!issued || !draft || draft.obstacles.length > 0) return [];
      return changedSince(issued, draft).length > 0 ? { issued, card: draft.card } : [];
    });
}

function isBlank({ classes }: ReportCard): boolean {
  return classes.every(
    ({ terms, finalGrade, comment, standards }) =>
      terms.every(({ grade }) => grade === null) &&
      (finalGrade ?? comment) === null &&
      standards.every(({ levels }) => levels.every((level) => level === null)),
  );
}

function reachOf(studentId: string): Schemas['CardReach'] {
  if (readersOf(studentId).length > 0) return 'online';
  return guardiansOf(studentId).length > 0 ? 'unconfirmed' : 'noAccount';
}

function delivered(call: TermCall): Schemas['DeliveredCard'][] {
  const [records, report] = [recordsOf(call), reportTerm(call.path.id)];
  const students = inNameOrder(selectEveryStudent(records), records.nameOrder);
  return students.flatMap(({ id, name, sisId = null }) => {
    const stored = standingCard(report.id, id);
    if (!stored) return [];
    const { issued, isSigned, acknowledgements } = stored;
    const addressee = { name, sisId, gradeLevel: issued.card.student.gradeLevel, isSigned };
    return { ...summaryOf(stored), ...addressee, acknowledgements, reach: reachOf(id) };
  });
}

export default {
  'GET /api/admin/report-cards/terms/{id}/check': (call) =>
    draftsFor(call).map((draft) => {
      const { student, card, obstacles } = draft;
      const issued = standingCard(call.path.id, student.id)?.issued;
      const changed = issued ? changedSince(issued.card, draft) : [];
      const isIssued = issued !== undefined;
      return {
        studentId: student.id,
        ...card.student,
        isIssued,
        isBlank: isBlank(card),
        changed,
        obstacles,
      };
    }),

  'GET /api/admin/report-cards/terms/{id}/students/{student}': (call) => {
    const { student, card, obstacles } = found(draftsFor(call, [call.path.student])[0]);
    const isOpen = obstacles.some(({ kind }) => kind === 'notLocked');
    if (isOpen && !may(call.store.getState().user, 'administer')) throw cardNotReady();
    const issued = standingCard(call.path.id, student.id)?.issued ?? null;
    return { card, obstacles, issued, later: issued ? laterChanges(call, student.id) : [] };
  },

  'POST /api/admin/report-cards/terms/{id}/issue': (call) =>
    issue(call, call.body.studentIds ?? null, null),

  'POST /api/admin/report-cards/terms/{id}/correct': (call) => {
    const { studentIds, reason } = call.body;
    checkFilled('reason', reason);
    checkPrintable('reason', reason);
    return issue(call, studentIds, reason.trim());
  },

  'GET /api/admin/report-cards/terms/{id}/cards': delivered,

  'POST /api/admin/report-cards/terms/{id}/remind-families': (call) => {
    const waiting = delivered(call).filter(
      (it) => it.acknowledgements.length === 0 && !it.isSigned,
    );
    return familiesTold(waiting.map(({ studentId }) => studentId));
  },

  'POST /api/admin/report-cards/cards/read': ({ body }) =>
    body.ids.map((id) => storedCard(id).issued),

  'PUT /api/admin/report-cards/cards/{id}/signed': ({ path, body }) => {
    storedCard(path.id).isSigned = body.isSigned;
  },
} satisfies DemoAnswers;
