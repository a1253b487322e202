// An invented student's card, which shows what the settings do.
import { letterFor, passMark, type Scale } from '@/domain/grading/letters';
import type { Schemas } from '@/domain/records/records';
import { gpaOf } from '@/domain/reportCards/gpa';
import { pointsFor, type CardSettings } from '@/domain/reportCards/settings';

const CLASSES = [
  { name: 'English', percent: 93, weight: 0, comment: 'A sample comment from the teacher.' },
  { name: 'Honors Math', percent: 85, weight: 0.5, comment: 'Another sample comment.' },
];
const STANDARD = { code: null, name: 'A sample standard', strand: null, scale: 0, levels: [3] };
const LEVELS = ['Beginning', 'Approaching', 'Meeting', 'Exceeding'];
const DAYS = { recorded: 40, absent: 2, excused: 1, tardy: 1, rate: 95 };

interface SampleSchool {
  name: string;
  logoId: string | null;
  letters: Scale;
  /** The year in which the sample's school year begins. */
  year: number;
}

export function sampleCard(settings: CardSettings, school: SampleSchool): Schemas['ReportCard'] {
  const { sections, ratings, letterhead, message } = settings;
  const { letters, year } = school;
  const graded = CLASSES.map((each) => ({
    ...each,
    letter: letterFor(each.percent, letters),
    passes: each.percent >= passMark(letters),
  }));
  const ratingAt = (place: number) => (ratings[place] ?? ratings[0])?.code ?? null;

  const classes = graded.map(({ name, percent, letter, passes, comment }, place) => {
    const hasStandards = sections.standards && place === 0;
    const term = {
      grade: { percent: sections.percentages ? String(percent) : null, letter, passes },
      conduct: sections.conduct ? ratingAt(place) : null,
      effort: sections.effort ? ratingAt(0) : null,
      isCarried: false,
    };
    return {
      id: name,
      name,
      teachers: ['Sample Teacher'],
      leftOn: null,
      credits: 1,
      terms: [term],
      finalGrade: null,
      comment: sections.comments ? comment : null,
      finalComment: null,
      attendance: sections.attendance ? DAYS : null,
      standards: hasStandards ? [STANDARD] : [],
      scales: hasStandards ? [LEVELS] : [],
      letters: [...letters],
      result: null,
    };
  });
  const courses = graded.map(({ name, weight, letter, passes }) => {
    const points = pointsFor(settings, letter);
    return { title: name, credits: 1, weight, letter, mark: null, points, passes };
  });

  return {
    school: { name: school.name, letterhead, logoId: school.logoId },
    year: `${year}–${String(year + 1).slice(2)}`,
    terms: [{ id: 'sample', name: 'Quarter 1', start: `${year}-09-01`, end: `${year}-10-31` }],
    student: { name: 'Sample Student', sisId: null, gradeLevel: '9' },
    sections,
    classes,
    attendance: sections.attendance ? { terms: [DAYS], total: DAYS } : null,
    termGpa: sections.gpa ? gpaOf(courses) : null,
    yearGpa: null,
    ratings,
    message,
  };
}
