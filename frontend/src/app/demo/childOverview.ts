// What the server would send a family about a student of the sample school.
import type { RosterStudent } from '@/domain/classes/roster';
import { familyWork } from '@/domain/families/familyWork';
import { courseGrade, type Course } from '@/domain/gradebook/course';
import { selectStandings } from '@/domain/gradebook/gradebook';
import { shownGrade } from '@/domain/gradebook/shownGrade';
import { asFamilySees, type Standing } from '@/domain/gradebook/standing';
import { rulesOf } from '@/domain/grading/rules';
import { live } from '@/domain/records/live';
import type { Records, Schemas } from '@/domain/records/records';
import { calendarOf, termAt } from '@/domain/schedule/calendar';
import { Schedule, scheduleOf } from '@/domain/schedule/Schedule';
import { selectProgress } from '@/domain/skills/skillProgress';
import { assessedStandards } from '@/domain/standards/results';
import { addDaysTo, today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { childAttendance } from './childAttendance';
import { teachersOf } from './sampleStaff';

const HOMEWORK_DAYS = 7;

export function childOverview(
  records: Records,
  child: RosterStudent,
  documents: Schemas['SharedDocument'][],
): Schemas['ChildOverview'] {
  const { id, name, preferredName, gradeLevel, birthDate, homeLanguage, medicalAlert } = child;
  const details = { gradeLevel, birthDate, homeLanguage, medicalAlert };
  const classes = selectStandings(records)
    .filter(({ student }) => student.id === id)
    .map((standing) => childClass(records, standing));
  const progress = selectProgress(records).find(({ student }) => student.id === id);
  const skills = (progress?.skills ?? [])
    .map(({ skill, latest: { level, date } }) => ({ id: skill.id, name: skill.name, level, date }))
    .sort((a, b) => compareText(a.name, b.name));
  const attendance = childAttendance(records, id, classes);
  return { id, name, preferredName, details, classes, skills, documents, attendance };
}

function childClass(records: Records, standing: Standing): Schemas['ChildClass'] {
  const { id, name } = standing.class;
  const lastMeeting = scheduleOf(standing.class).nearest(addDaysTo(today(), 1), -1);
  const released = asFamilySees(standing, today());
  const { course, scores, missing, upcoming } = familyWork(released.course, today());
  return {
    id,
    name,
    teachers: teachersOf(id).map((teacher) => teacher.name),
    grade: gradeOver(course),
    course,
    presentTerm: termAt(calendarOf(standing.class), today()),
    standards: assessedStandards(records, released),
    scores,
    missing,
    upcoming,
    homework: homeworkOf(records, id, lastMeeting ?? today()),
    lastMeeting: standing.class.timetable ? lastMeeting : null,
    nextSchoolDay: new Schedule({ ...standing.class, timetable: null }).nearest(today(), 1),
    directions: directionsFor(records, course),
  };
}

function directionsFor(records: Records, course: Course): Schemas['WorkDirections'][] {
  return course.work.flatMap(({ id }) => {
    const assignment = records.assignment[id];
    const { instructions = null, attachments = [] } = assignment ?? {};
    const rubric = assignment?.held ? null : (assignment?.rubric ?? null);
    return instructions !== null || attachments.length > 0 || rubric
      ? [{ id, instructions, attachments, rubric }]
      : [];
  });
}

function gradeOver(course: Course): Schemas['ChildGrade'] | null {
  const { percent, letter = '' } = shownGrade(courseGrade(course), rulesOf(course));
  return percent === undefined ? null : { percent, letter };
}

function homeworkOf(
  records: Records,
  classId: string,
  lastMeeting: string,
): Schemas['ChildHomework'][] {
  const weekAgo = addDaysTo(today(), -HOMEWORK_DAYS);
  const from = lastMeeting < weekAgo ? lastMeeting : weekAgo;
  const to = addDaysTo(today(), HOMEWORK_DAYS);
  return live(records, 'lesson')
    .filter((lesson) => lesson.classId === classId && lesson.date >= from && lesson.date <= to)
    .flatMap(({ id, date, title, homework }) => (homework ? [{ id, date, title, homework }] : []))
    .sort((a, b) => b.date.localeCompare(a.date));
}
