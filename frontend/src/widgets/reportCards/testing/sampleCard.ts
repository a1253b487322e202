// An invented report card, for tests.
import { DEFAULT_SCALE } from '@/domain/grading/letters';
import type { Schemas } from '@/domain/records/records';
import { DEFAULT_CARD_SETTINGS } from '@/domain/reportCards/settings';

export function sampleTerm(letter: string, percent: string): Schemas['CardTerm'] {
  const grade = { letter, percent, passes: letter !== 'F' };
  return { grade, conduct: null, effort: null, isCarried: false };
}

export function sampleClass(changes: Partial<Schemas['CardClass']> = {}): Schemas['CardClass'] {
  return {
    id: 'biology',
    name: 'Biology',
    teachers: ['Dana Rivera'],
    leftOn: null,
    credits: null,
    terms: [sampleTerm('B', '88.0'), sampleTerm('A', '93.5')],
    finalGrade: null,
    comment: 'Asks good questions in every lab.',
    finalComment: null,
    attendance: null,
    standards: [],
    scales: [],
    letters: DEFAULT_SCALE,
    result: null,
    ...changes,
  };
}

export function sampleCard(changes: Partial<Schemas['ReportCard']> = {}): Schemas['ReportCard'] {
  return {
    school: { name: 'Sample High School', letterhead: '', logoId: null },
    year: '2026–27',
    terms: [
      { id: 'q1', name: 'Quarter 1', start: '2026-08-24', end: '2026-10-23' },
      { id: 'q2', name: 'Quarter 2', start: '2026-10-26', end: '2027-01-15' },
    ],
    student: { name: 'Maya Chen', sisId: '100234', gradeLevel: '10' },
    sections: DEFAULT_CARD_SETTINGS.sections,
    classes: [sampleClass()],
    attendance: null,
    termGpa: null,
    yearGpa: null,
    ratings: DEFAULT_CARD_SETTINGS.ratings,
    message: '',
    ...changes,
  };
}

export function sampleIssue(changes: Partial<Schemas['CardSummary']> = {}): Schemas['CardSummary'] {
  return {
    id: 'card',
    studentId: 'maya',
    year: '2026–27',
    term: 'Quarter 2',
    issuedAt: '2027-01-20T12:00:00Z',
    version: 1,
    reason: null,
    isReplaced: false,
    ...changes,
  };
}
