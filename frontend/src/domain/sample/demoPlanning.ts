// The demo's timetable, unit, lessons, template and resources.
import { create, remove, update, type Edit } from '../records/edits';
import type { Fields } from '../records/records';
import type { BellPeriod } from '../schedule/bells';
import { WEEKDAYS } from '../schedule/Schedule';
import type { DemoClass } from './demoRoster';
import { ENGLISH } from './englishLessons';
import { demoId, schoolDay } from './invent';
import { lessonFields, type LessonText } from './lessonText';
import { MATH } from './mathLessons';
import { SCIENCE } from './scienceLessons';

export const DEMO_BELLS: BellPeriod[] = [
  { name: 'Period 1', start: '08:10', end: '09:00' },
  { name: 'Period 2', start: '09:10', end: '10:00' },
  { name: 'Period 3', start: '10:20', end: '11:10' },
  { name: 'Period 4', start: '11:20', end: '12:10' },
  { name: 'Period 5', start: '12:50', end: '13:40' },
  { name: 'Period 6', start: '13:50', end: '14:40' },
];
/** In the order of their periods. */
const CLASSES: DemoClass[] = ['english', 'math', 'science'];
export const DEMO_PERIODS = DEMO_BELLS.flatMap(({ start, end }, place) => {
  const key = CLASSES[place];
  return key ? { key, start, end } : [];
});
const UNIT = { title: 'Forces and motion', classId: demoId('science') };

const LESSONS: [DemoClass, LessonText, number][] = [
  ['english', ENGLISH.evidence, -4],
  ['math', MATH.rates, -2],
  ['science', SCIENCE.speed, -1],
  ['english', ENGLISH.counter, 0],
  ['math', MATH.graphs, 0],
  ['science', SCIENCE.friction, 0],
  ['math', MATH.percent, 1],
  ['science', SCIENCE.newton, 2],
  ['english', ENGLISH.review, 3],
];

export const LINKS = {
  simulations: {
    title: 'PhET simulations',
    url: 'https://phet.colorado.edu/',
    category: 'Websites',
    description:
      'Interactive science and math simulations. Forces and Motion suits the friction lab.',
    tags: ['science', 'simulation'],
    favorite: true,
  },
  graphing: {
    title: 'Desmos graphing calculator',
    url: 'https://www.desmos.com/calculator',
    category: 'Tools',
    description: 'Graphs a table or an equation on the projector.',
    tags: ['math', 'graphs'],
    favorite: true,
  },
  writing: {
    title: 'Purdue Online Writing Lab',
    url: 'https://owl.purdue.edu/',
    category: 'References',
    description: 'Guides to quoting, citing and building an argument.',
    tags: ['writing', 'citations'],
  },
  sources: {
    title: 'Library of Congress primary sources',
    url: 'https://www.loc.gov/programs/teachers/',
    category: 'Documents',
    description: 'Letters, photographs and maps, with sheets for analyzing them.',
    tags: ['reading', 'history'],
  },
  videos: {
    title: 'Khan Academy math',
    url: 'https://www.khanacademy.org/math',
    category: 'Videos',
    description: 'Short worked examples for students who missed a lesson.',
    tags: ['math', 'catch-up'],
  },
} satisfies Record<string, Fields<'resource'>>;

const TEMPLATE: Fields<'template'> = {
  ...lessonFields({
    title: 'Review stations',
    subject: 'Review',
    objectives: ['Find out which topics still need practice before the test'],
    materials: ['Three station cards', 'Answer keys', 'Timer'],
    steps: [
      ['Rate yourself', 5, 'Mark each topic as secure, shaky or new.'],
      ['Rotate', 36, 'Twelve minutes a station. One station is with the teacher.'],
      ['Study plan', 5, 'Write down the topic to practice tonight.'],
    ],
  }),
  name: 'Review Stations',
  category: 'General',
  description: 'Three rotating stations for the day before a test.',
};

const FOR_EVERY_CLASS: LessonText = {
  title: 'Goal-setting conferences',
  subject: 'Advisory',
  objectives: ['Set one goal for the rest of the term'],
  materials: ['Goal sheets'],
  steps: [
    ['Look back', 10, 'Each student reads through their own recent work.'],
    ['Conferences', 35, 'Two minutes each, while the others draft a goal.'],
  ],
};

const STANDING_NOTE =
  'The fire drill route is posted by the door. One student at a time may take the hall pass. Ask next door, in room 12, if you need anything.';

function linkedLessons(): Edit[] {
  const { title } = FOR_EVERY_CLASS;
  const fields = { ...lessonFields(FOR_EVERY_CLASS), date: schoolDay(4), originId: demoId(title) };
  return CLASSES.map((key) =>
    create('lesson', { ...fields, classId: demoId(key) }, demoId(`${title} in ${key}`)),
  );
}

export function demoPlanning(): Edit[] {
  const lessons = LESSONS.map(([key, text, offset]) => {
    const fields = { ...lessonFields(text), classId: demoId(key), date: schoolDay(offset) };
    const links = key === 'science' && {
      unitId: demoId(UNIT.title),
      resourceIds: [demoId(LINKS.simulations.url)],
    };
    return create('lesson', { ...fields, ...links }, demoId(text.title));
  });
  const resources = Object.values(LINKS).map((link) => create('resource', link, demoId(link.url)));
  const timetables = DEMO_PERIODS.map(({ key, start, end }) => {
    const meetings = WEEKDAYS.map((_, day) => ({ day, start, end }));
    return update('class', demoId(key), { timetable: { rotation: null, meetings } });
  });
  return [
    ...timetables,
    create('unit', UNIT, demoId(UNIT.title)),
    ...lessons,
    ...linkedLessons(),
    create('substituteNote', { text: STANDING_NOTE }, demoId(STANDING_NOTE)),
    create('template', TEMPLATE, demoId(TEMPLATE.name)),
    ...resources,
    ...trashed(),
  ];
}

function trashed(): Edit[] {
  const title = 'Speed on a ramp (first draft)';
  const fields = { ...lessonFields(SCIENCE.speed), title, classId: demoId('science') };
  const lesson = create('lesson', { ...fields, date: schoolDay(-1) }, demoId(title));
  return [lesson, remove('lesson', lesson.id)];
}
