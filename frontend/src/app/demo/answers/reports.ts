// The administrator's reports, worked out from the sample school as the teacher's screens do.
import { selectClasses, selectStudents, type RosterStudent } from '@/domain/classes/roster';
import { selectCommunications } from '@/domain/families/communications';
import { isMissing } from '@/domain/gradebook/course';
import { selectStandings } from '@/domain/gradebook/gradebook';
import { countPlainLetters, gradeFigures } from '@/domain/gradebook/gradeFigures';
import type { Standing } from '@/domain/gradebook/standing';
import { percentOf, roundPercent } from '@/domain/grading/percent';
import type { Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { isBuiltInSkill } from '@/domain/skills/builtInSkills';
import { selectProgress, selectSkills } from '@/domain/skills/skillProgress';
import { LEVELS } from '@/domain/standards/scale';
import { reviewStatus, selectStudentPlans } from '@/domain/specialEducation/studentPlans';
import { standardResult, standardsBook } from '@/domain/standards/results';
import { today } from '@/lib/dates';
import { selectRecords } from '@/sync/state';
import type { Demo, DemoAnswers, DemoCall } from '../answer';
import { guardiansOf } from '../sampleGuardians';
import { accounts, nameOf, teachersOf, teaches } from '../sampleStaff';
import { recordsOf } from '../schoolRecords';

/** Every report takes the same parameters. */
type ReportCall = DemoCall<'GET /api/admin/reports/grades'>;

const named = ({ id, name, sisId }: RosterStudent) => ({ id, name, sisId });

function covered({ store, query }: ReportCall) {
  const records = selectRecords(store.getState());
  const isCovered = ({ id }: { id: string }) =>
    (!query.class || id === query.class) && (!query.teacher || teaches(query.teacher, id));
  const isWholeSchool = !query.class && !query.teacher;
  return {
    records,
    classes: selectClasses(records).filter(isCovered),
    students: selectStudents(records).filter(
      (each) => isWholeSchool || each.classes.some(isCovered),
    ),
    standings: selectStandings(records).filter((each) => isCovered(each.class)),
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

function classes(call: Demo): Schemas['ReportClass'][] {
  return selectClasses(recordsOf(call)).map(({ id, name, rules }) => ({
    id,
    name,
    byStandards: rules?.byStandards ?? false,
    archivedYear: null,
    teachers: teachersOf(id),
  }));
}

function grades(call: ReportCall): Schemas['SchoolGradeReport'] {
  const { standings, classes: all } = covered(call);
  const overall = figuresOf(standings);
  const groups = all
    .map(({ id, name, rules }) => {
      const figures = figuresOf(standings.filter((each) => each.class.id === id));
      const related = teachersOf(id).map((teacher) => teacher.name);
      return { id, name, related, figures, byStandards: rules?.byStandards ?? false };
    })
    .filter(({ figures }) => figures.students > 0);
  const teachers = accounts
    .filter(({ id }) => !call.query.teacher || id === call.query.teacher)
    .map(({ id, name }) => {
      const hers = groups.filter((group) => teaches(id, group.id));
      const related = hers.map((group) => group.name);
      const figures = figuresOf(standings.filter((each) => teaches(id, each.class.id)));
      return { id, name, related, figures, byStandards: hers.every((it) => it.byStandards) };
    })
    .filter(({ figures }) => figures.students > 0);
  return { overall, classes: groups, teachers };
}

function attention(call: ReportCall): Schemas['ReportConcern'][] {
  return covered(call).standings.flatMap(({ student, class: inClass, shown, results }) => {
    const { percent, letter, fails: failing } = shown;
    const missing = results.filter(({ work, isOwed }) => isOwed && isMissing(work));
    const row = { student: named(student), classId: inClass.id, className: inClass.name, percent };
    return failing || missing.length > 0
      ? { ...row, letter, failing, missing: missing.length }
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
  const latest = selectProgress(records)
    .filter(({ student }) => students.includes(student))
    .flatMap((progress) => progress.skills.map((history) => history.latest));
  return selectSkills(records).flatMap(({ id, name }) => {
    const own = latest.filter(({ skillId }) => skillId === id);
    const levels = LEVELS.map((level) => own.filter((record) => record.level === level).length);
    const teacher = isBuiltInSkill(id) ? null : PERSONA_NAMES.teacher;
    return own.length > 0 ? { id, name, teacher, levels } : [];
  });
}

function standards(call: ReportCall): Schemas['ReportStandard'][] {
  const { records, classes: all, standings } = covered(call);
  return all.flatMap(({ id, name: className }) => {
    const book = standardsBook(records, id);
    const members = standings.filter((each) => each.class.id === id);
    if (members.length === 0) return [];
    return book.standards.map((standard) => {
      const reached = members.map((each) => standardResult(book, each, standard).mastery?.level);
      const countAt = (level?: number) => reached.filter((each) => each === level).length;
      const levels = standard.scale.levels.map((_, place) => countAt(place + 1));
      return { className, standard, levels, withoutLevel: countAt(undefined) };
    });
  });
}

function contact(call: ReportCall): Schemas['ReportContact'][] {
  const { records, students } = covered(call);
  const past = selectCommunications(records).filter(({ date }) => date <= today());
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
