// A student's final grades and credits over the years, from her issued cards and transfer courses.
// Mirrors src/records/report_cards/transcript.rs.
import type { Schemas, Student } from '@/domain/records/records';
import type { ReportCard } from '@/domain/reportCards/drafts';
import { gpaOf, type GpaCourse } from '@/domain/reportCards/gpa';
import { yearName } from '@/domain/reportCards/termClass';
import { schoolOnCards } from '../answers/schoolSettings';
import { schoolCards } from './cardSettings';
import { cardsOf, storedCards } from './issuedCards';
import { transferCoursesOf } from './transferCourses';

/** A course, with when and where it was taken. */
interface Line extends Omit<Schemas['TranscriptYear'], 'gpa'> {
  course: GpaCourse;
}

/** A semester course's result is on each later card of its year too. The last one issued decides. */
function issuedLines(studentId: string): Line[] {
  const byClass = new Map<string, Line>();
  for (const { issued } of storedCards()) {
    if (issued.studentId !== studentId || issued.isReplaced) continue;
    const { year, student, classes } = issued.card;
    const heading = { year, otherSchool: null, gradeLevel: student.gradeLevel };
    for (const { id, result } of classes) {
      if (result) byClass.set(id, { ...heading, course: result });
    }
  }
  return [...byClass.values()];
}

/** Of two sections with one title, the later grade is listed. */
function unfinishedOn(card: ReportCard, finished: Line[]): Schemas['UnfinishedCourse'][] {
  const { year, terms } = card;
  const ofYear = finished.filter((line) => line.year === year);
  const listed = new Set(ofYear.map(({ course }) => course.title.toLowerCase()));
  const lastDay = ({ leftOn }: Schemas['CardClass']) => leftOn ?? '9999';
  const latestFirst = card.classes.toSorted((a, b) => lastDay(b).localeCompare(lastDay(a)));
  return latestFirst.flatMap(({ name: title, credits, terms: own }) => {
    const place = own.findLastIndex(({ grade }) => grade !== null);
    const [term, grade] = [terms[place], own[place]?.grade];
    if (!term || !grade || credits === null || listed.has(title.toLowerCase())) return [];
    listed.add(title.toLowerCase());
    return { year, title, credits, term: term.name, grade };
  });
}

/** Read from each year's latest card, the earliest year first. */
function unfinishedCourses(studentId: string): Schemas['UnfinishedCourse'][] {
  const standing = cardsOf(studentId).filter(({ issued }) => !issued.isReplaced);
  const latest = new Map(standing.reverse().map(({ issued }) => [issued.year, issued.card]));
  return [...latest.values()].flatMap((card) => unfinishedOn(card, issuedLines(studentId)));
}

function transferLines(studentId: string): Line[] {
  return transferCoursesOf(studentId).map(({ year, school, gradeLevel, course }) => {
    return { year: yearName(year, year + 1), otherSchool: school, gradeLevel, course };
  });
}

/** Sorts by year, and within a year puts another school before this one. */
function headingOf({ year, otherSchool }: Line): string {
  return [year.slice(0, 4), Number(otherSchool === null), otherSchool, year].join(' ');
}

export function transcriptOf(student: Student): Schemas['Transcript'] {
  const { id, name, sisId = null, gradeLevel = null, hasLeft = false } = student;
  const lines = [...issuedLines(id), ...transferLines(id)];
  const years = [...new Set(lines.map(headingOf))].sort().map((heading) => {
    const under = lines.filter((line) => headingOf(line) === heading);
    return {
      year: under[0]?.year ?? '',
      otherSchool: under[0]?.otherSchool ?? null,
      gradeLevel: under.find((line) => line.gradeLevel)?.gradeLevel ?? null,
      gpa: gpaOf(under.map(({ course }) => course)),
    };
  });
  const { letterhead, gradePoints } = schoolCards.settings;
  return {
    school: { ...schoolOnCards(), letterhead },
    student: { name, sisId, gradeLevel },
    birthDate: student.birthDate ?? null,
    enteredOn: student.enteredOn ?? null,
    withdrawnOn: hasLeft ? (student.withdrawnOn ?? null) : null,
    graduated: hasLeft && Boolean(student.graduated),
    years,
    unfinished: unfinishedCourses(id),
    gpa: gpaOf(years.flatMap(({ gpa }) => gpa.courses)),
    gradePoints,
  };
}
