// The administrator's reports, worked out from the sample school as the teacher's screens do.
import { selectClasses, selectStudents, type RosterStudent } from '@/domain/classes/roster';
import { selectCommunications } from '@/domain/families/communications';
import { isMissing } from '@/domain/gradebook/course';
import { selectStandings } from '@/domain/gradebook/gradebook';
import { countPlainLetters, gradeFigures } from '@/domain/gradebook/gradeFigures';
import { standingIn } from '@/domain/gradebook/past';
import type { ShownGrade } from '@/domain/gradebook/shownGrade';
import type { Standing } from '@/domain/gradebook/standing';
import { percentOf, roundPercent } from '@/domain/grading/percent';
import type { Schemas } from '@/domain/records/records';
import { placeIn } from '@/domain/reportCards/termPlaces';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { isBuiltInSkill } from '@/domain/skills/builtInSkills';
import { latestOf, selectProgress, selectSkills } from '@/domain/skills/skillProgress';
import { LEVELS } from '@/domain/standards/scale';
import { reviewStatus, selectStudentPlans } from '@/domain/specialEducation/studentPlans';
import { masteryAfterTerm, standardResult, standardsBook } from '@/domain/standards/results';
import { today } from '@/lib/dates';
import { selectRecords } from '@/sync/state';
import type { DemoAnswers, DemoCall } from '../answer';
import { guardiansOf } from '../sampleGuardians';
import { accounts, nameOf, teachersOf, teaches } from '../sampleStaff';
import { recordsOf } from '../schoolRecords';
import { termStandings } from '../termStandings';
import calendar from './calendar';

/** Every report takes the same parameters. */
type ReportCall = DemoCall<'GET /api/admin/reports/grades'>;

const named = ({ id, name, sisId }: RosterStudent) => ({ id, name, sisId });

/** The term that is asked for, and whether a day is before its start or after its end. */
function termOf(id?: string | null) {
  const { terms } = calendar['GET /api/school-calendar']();
  const place = terms.findIndex((each) => each.id === id);
  const term = terms[place];
  const next = term && terms[place + 1];
  return {
    term,
    isEarlier: (day: string) => term !== undefined && place > 0 && day < term.start,
    isLater: (day: string) => next !== undefined && day >= next.start,
  };
}

function covered({ store, query }: ReportCall) {
  const records = selectRecords(store.getState());
  const isCovered = ({ id }: { id: string }) =>
    (!query.class || id === query.class) && (!query.teacher || teaches(query.teacher, id));
  const isWholeSchool = !query.class && !query.teacher;
  const { term } = termOf(query.term);
  const ofYear = selectStandings(records);
  const counted = term ? termStandings(records, term) : ofYear;
  return {
    records,
    term,
    classes: selectClasses(records).filter(isCovered),
    students: selectStudents(records).filter(
      (each) => isWholeSchool || each.classes.some(isCovered),
    ),
    standings: counted.filter((each) => isCovered(each.class)),
    ofYear: ofYear.filter((each) => isCovered(each.class)),
  };
}

function figuresOf(standings: Standing[]): Schemas['ReportFigures'] {
  const { students, gradedStudents, passingStudents, average } = gradeFigures(standings);
  const passRate = percentOf(passingStudents, gradedStudents);
  return {
    students,
    gradedStudents,
    passingStudents,
    passRate: passRate && roundPercent(passRate),
    average: average && roundPercent(average),
    letters: countPlainLetters(standings),
  };
}

function classes(call: DemoCall<'GET /api/admin/reports/classes'>): Schemas['ReportClass'][] {
  const { term } = termOf(call.query.term);
  return selectClasses(recordsOf(call)).map((each) => ({
    id: each.id,
    name: each.name,
    byStandards: each.rules?.byStandards ?? false,
    archivedYear: null,
    teachers: teachersOf(each.id),
    lacksTerm: term && placeIn(each, term) === null,
  }));
}

function grades(call: ReportCall): Schemas['SchoolGradeReport'] {
  const { standings, ofYear, term, classes: all } = covered(call);
  const figuresIn = (has: (classId: string) => boolean) => {
    const isCounted = (each: Standing) => has(each.class.id);
    const year = term && figuresOf(ofYear.filter(isCounted));
    return { figures: figuresOf(standings.filter(isCounted)), year };
  };
  const { figures: overall, year } = figuresIn(() => true);
  const groups = all
    .map(({ id, name, rules }) => {
      const figures = figuresIn((classId) => classId === id);
      const related = teachersOf(id).map((teacher) => teacher.name);
      return { id, name, related, ...figures, byStandards: rules?.byStandards ?? false };
    })
    .filter(({ figures }) => figures.students > 0);
  const teachers = accounts
    .filter(({ id }) => !call.query.teacher || id === call.query.teacher)
    .map(({ id, name }) => {
      const hers = groups.filter((group) => teaches(id, group.id));
      const related = hers.map((group) => group.name);
      const figures = figuresIn((classId) => teaches(id, classId));
      return { id, name, related, ...figures, byStandards: hers.every((it) => it.byStandards) };
    })
    .filter(({ figures }) => figures.students > 0);
  return { overall, year, classes: groups, teachers };
}

function gradeOf({ percent, letter, mark, fails }: ShownGrade): Schemas['ShownGrade'] {
  return { percent, letter, mark, failing: fails };
}

function attention(call: ReportCall): Schemas['ReportConcern'][] {
  const { standings, term, records } = covered(call);
  return standings.flatMap(({ student, class: inClass, shown, results }) => {
    const missing = results.filter(({ work, isOwed }) => isOwed && isMissing(work));
    const row = { student: named(student), classId: inClass.id, className: inClass.name };
    const whole = term && standingIn(records, inClass.id, student.id);
    const year = whole && gradeOf(whole.shown);
    return shown.fails || missing.length > 0
      ? { ...row, ...gradeOf(shown), year, missing: missing.length }
      : [];
  });
}

function reviews(call: ReportCall): Schemas['PlanReviewReport'] {
  const { records, students } = covered(call);
  const due = selectStudentPlans(records)
    .filter(({ reviewDate }) => reviewStatus(reviewDate, today()))
    .sort((a, b) => a.reviewDate.localeCompare(b.reviewDate))
    .flatMap(({ id, studentId, type, reviewDate, caseManagerId }) => {
      const student = students.find((each) => each.id === studentId);
      if (!student) return [];
      const caseManager = nameOf(caseManagerId);
      return { id, student: named(student), planType: type, reviewDate, caseManager };
    });
  return { today: today(), reviews: due };
}

function skills(call: ReportCall): Schemas['ReportSkill'][] {
  const { records, students } = covered(call);
  const { isLater } = termOf(call.query.term);
  const latest = selectProgress(records)
    .filter(({ student }) => students.includes(student))
    .flatMap((progress) => progress.skills)
    .flatMap((history) => latestOf(history.records.filter(({ date }) => !isLater(date))) ?? []);
  return selectSkills(records).flatMap(({ id, name }) => {
    const own = latest.filter(({ skillId }) => skillId === id);
    const levels = LEVELS.map((level) => own.filter((record) => record.level === level).length);
    const teacher = isBuiltInSkill(id) ? null : PERSONA_NAMES.teacher;
    return own.length > 0 ? { id, name, teacher, levels } : [];
  });
}

function standards(call: ReportCall): Schemas['ReportStandard'][] {
  const { records, classes: all, standings, term } = covered(call);
  return all.flatMap((inClass) => {
    const { id, name: className } = inClass;
    const own = term ? placeIn(inClass, term) : null;
    const book = standardsBook(records, id);
    const members = standings.filter((each) => each.class.id === id);
    if (members.length === 0) return [];
    return book.standards.map((standard) => {
      const reached = members.map((each) => {
        const result = standardResult(book, each, standard);
        return (own === null ? result.mastery : masteryAfterTerm(result, inClass, own))?.level;
      });
      const countAt = (level?: number) => reached.filter((each) => each === level).length;
      const levels = standard.scale.levels.map((_, place) => countAt(place + 1));
      return { className, standard, levels, withoutLevel: countAt(undefined) };
    });
  });
}

function contact(call: ReportCall): Schemas['ReportContact'][] {
  const { records, students } = covered(call);
  const { isEarlier, isLater } = termOf(call.query.term);
  const past = selectCommunications(records).filter(
    ({ date }) => date <= today() && !isEarlier(date) && !isLater(date),
  );
  return students.map((student) => ({
    student: named(student),
    guardians: guardiansOf(student.id).length,
    lastLogged: past.find(({ studentId }) => studentId === student.id)?.date,
  }));
}

export default {
  'GET /api/admin/reports/classes': classes,
  'GET /api/admin/reports/grades': grades,
  'GET /api/admin/reports/attention': attention,
  'GET /api/admin/reports/reviews': reviews,
  'GET /api/admin/reports/skills': skills,
  'GET /api/admin/reports/standards': standards,
  'GET /api/admin/reports/contact': contact,
} satisfies DemoAnswers;
