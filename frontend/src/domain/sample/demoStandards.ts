// The demo's invented standards, with tagged work, exit tickets, a rubric and retakes.
import { v5 } from 'uuid';
import { create, setGrade, update, type Edit } from '../records/edits';
import { rubricScore, type Rubric } from '../rubrics/marks';
import { SKILL_SCALE, storedLevel } from '../standards/scale';
import { tagOf, type Standard } from '../standards/tags';
import { DEMO_STUDENTS, studentId, type DemoClass, type DemoStudent } from './demoRoster';
import { chance, demoId, schoolDay } from './invent';
import { MATH } from './mathLessons';

function standard(code: string, strand: string, name: string): Standard {
  return { standardId: demoId(code), code, name, description: null, strand, scale: SKILL_SCALE };
}

const INTEGERS = standard('M.1', 'Numbers', 'Adds and subtracts signed numbers');
const RATIOS = standard('M.2', 'Ratios', 'Finds and compares unit rates');
const SCALE = standard('M.3', 'Ratios', 'Makes and reads scale drawings');
const PERCENTS = standard('M.4', 'Ratios', 'Solves percent problems');
const TESTING = standard('S.1', 'Inquiry', 'Plans a fair test');
const CLAIMS = standard('S.2', 'Inquiry', 'Supports a claim with data');

export const DEMO_STANDARDS = {
  math: [INTEGERS, RATIOS, SCALE, PERCENTS],
  science: [TESTING, CLAIMS],
};

const TAGGED: Record<string, Standard> = {
  'Integers practice': INTEGERS,
  'Rational numbers test': INTEGERS,
  'Scale drawing project': SCALE,
  'Ratio tables': RATIOS,
  'Unit rates quiz': RATIOS,
};

const LAB = 'Density lab report';
const LAB_POINTS = 50;
const RATINGS = ['Thorough', 'Complete', 'Partial', 'Starting'].map((name, place) => {
  return { name, points: 4 - place };
});
const CRITERIA = { Question: [], Method: [TESTING], Data: [CLAIMS], Conclusion: [CLAIMS] };
const LAB_RUBRIC: Rubric = {
  title: 'Lab report',
  scoring: 'levels',
  criteria: Object.entries(CRITERIA).map(([title, standards]) => {
    return { id: title, title, standards: standards.map(tagOf), ratings: RATINGS };
  }),
};

export function demoStandards(): Edit[] {
  const copies = Object.entries(DEMO_STANDARDS).flatMap(([key, standards]) =>
    standards.map((each) => {
      const classId = demoId(key);
      return create('classStandard', { ...each, classId }, v5(each.standardId, classId));
    }),
  );
  const tags = Object.entries(TAGGED).map(([title, each]) =>
    update('assignment', demoId(title), { standards: [tagOf(each)] }),
  );
  const retake = { id: demoId('retake'), date: schoolDay(-21), score: 78, rubricMarks: [] };
  return [
    ...copies,
    ...tags,
    update('lesson', demoId(MATH.rates.title), { standards: [tagOf(RATIOS)] }),
    update('lesson', demoId(MATH.percent.title), { standards: [tagOf(PERCENTS)] }),
    ...studentsOf('math').map(exitTicket),
    setGrade(demoId('Rational numbers test'), studentId('Noah Bennett'), { retakes: [retake] }),
    create('rubric', LAB_RUBRIC, demoId(LAB_RUBRIC.title)),
    update('assignment', demoId(LAB), { rubric: LAB_RUBRIC }),
    ...studentsOf('science').flatMap(filledRubric),
  ];
}

function studentsOf(key: DemoClass): DemoStudent[] {
  return DEMO_STUDENTS.filter(({ classes }) => classes.includes(key));
}

function levelOf({ id, ability }: DemoStudent, task: string): number {
  return Math.min(Math.round(5 * ability + chance(id, task) - 1.4), 4);
}

function exitTicket(student: DemoStudent): Edit {
  const title = 'Exit ticket';
  const fields = {
    classId: demoId('math'),
    studentId: student.id,
    skillId: RATIOS.standardId,
    level: storedLevel(levelOf(student, title)),
    date: schoolDay(-4),
    title,
  };
  return create('progressRecord', fields, demoId(title + student.id));
}

function filledRubric(student: DemoStudent): Edit[] {
  // She is excused from the lab.
  if (student.name === 'Ivy Chen') return [];
  const rubricMarks = LAB_RUBRIC.criteria.map(({ id }) => {
    return { criterionId: id, points: levelOf(student, id), outOf: RATINGS.length, comment: null };
  });
  const score = rubricScore(LAB_RUBRIC, rubricMarks, LAB_POINTS);
  return [setGrade(demoId(LAB), student.id, { rubricMarks, score })];
}
