// The courses that the demo's students took at other schools. One sample student has some.
import type { Schemas } from '@/domain/records/records';
import { studentId as sampleId } from '@/domain/sample/demoRoster';
import { demoId, schoolDay } from '@/domain/sample/invent';

type TransferCourse = Schemas['TransferCourse'];

function sample(title: string, credits: number, letter: string, points: number): TransferCourse {
  return {
    id: demoId(`Transferred ${title}`),
    school: 'Sample Valley School',
    year: Number(schoolDay(-105).slice(0, 4)) - 1,
    gradeLevel: null,
    course: { title, credits, weight: 0, letter, mark: null, points, passes: true },
  };
}

const SAMPLES = [
  sample('English 6', 1, 'B', 3),
  sample('Math 6', 1, 'A-', 3.7),
  sample('World Geography', 0.5, 'A', 4),
];

/** By student id. */
export const transferCourses = new Map([[sampleId('Hassan Ali'), SAMPLES]]);

export function transferCoursesOf(studentId: string): TransferCourse[] {
  return (transferCourses.get(studentId) ?? []).toSorted((a, b) => a.year - b.year);
}
