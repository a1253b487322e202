// The ten entries of the accommodation guide.
import { msg } from '@/lib/words';

export const ACCOMMODATION_CATEGORIES = [
  'instructional',
  'environmental',
  'assessment',
  'behavioral',
  'organizational',
] as const;

export interface Accommodation {
  id: string;
  category: (typeof ACCOMMODATION_CATEGORIES)[number];
  title: string;
  description: string;
  examples: string[];
}

export const EXTENDED_TIME = msg('Extended time');

export const ACCOMMODATIONS: readonly Accommodation[] = [
  {
    id: 'directions',
    category: 'instructional',
    title: msg('Directions in small steps'),
    description: 'For a student who loses the thread of long or spoken instructions.',
    examples: [
      'Give one or two steps at a time, aloud and in writing',
      'Leave a finished example on the desk',
      'Ask the student to tell you the first step before starting',
    ],
  },
  {
    id: 'audio',
    category: 'instructional',
    title: msg('Text read aloud or as audio'),
    description: 'For when decoding print gets in the way of content the student can understand.',
    examples: [
      'Offer text-to-speech or an audiobook beside the printed text',
      'Share handouts as selectable text, not as photographs',
      'Read word problems aloud when reading is not the skill being assessed',
    ],
  },
  {
    id: 'seating',
    category: 'environmental',
    title: msg('Preferential seating'),
    description: 'A seat chosen for what the student needs to see, hear or avoid.',
    examples: [
      'Seat the student away from the door and the pencil sharpener',
      'Keep a clear view of your face for a student who is hard of hearing',
      'Ask the student which seat works: it is not always at the front',
    ],
  },
  {
    id: 'quiet',
    category: 'environmental',
    title: msg('A low-distraction workspace'),
    description: 'For a student whom noise, light or movement pulls away from the work.',
    examples: [
      'Keep a quiet desk that anyone in the class may use',
      'Allow ear defenders during independent work',
      'Arrange a small-group room for tests',
    ],
  },
  {
    id: 'time',
    category: 'assessment',
    title: EXTENDED_TIME,
    description: 'For a student who knows the material but reads, writes or processes slowly.',
    examples: [
      'State the amount, such as time and a half: 60 minutes for a 40-minute test',
      'Split a long test into parts, each finished in one sitting',
      'Schedule the extra time so that it does not cost lunch or recess',
    ],
  },
  {
    id: 'response',
    category: 'assessment',
    title: msg('Another way to respond'),
    description: 'For when handwriting or spelling hides what the student knows.',
    examples: [
      'Accept typed, dictated or spoken answers',
      'Let the student answer in the booklet instead of on a bubble sheet',
      'Grade with the same rubric as for the rest of the class',
    ],
  },
  {
    id: 'breaks',
    category: 'behavioral',
    title: msg('Planned movement breaks'),
    description: 'A short pause before attention or frustration runs out, never used as a reward.',
    examples: [
      'Schedule three minutes of movement between long tasks',
      'Provide a break card that can be used without speaking',
      'Agree where the student goes, for how long, and how work resumes',
    ],
  },
  {
    id: 'transitions',
    category: 'behavioral',
    title: msg('Advance notice of changes'),
    description: 'For a student who finds transitions and surprises hard to manage.',
    examples: [
      'Give a private cue five minutes and one minute before a transition',
      'Post a visual schedule and mark changes on it',
      'Talk through a substitute or an assembly the day before',
    ],
  },
  {
    id: 'milestones',
    category: 'organizational',
    title: msg('Long assignments in stages'),
    description: 'For a student who has trouble starting, planning or judging time.',
    examples: [
      'Divide a project into parts, each with its own due date',
      'Provide a checklist or a graphic organizer',
      'Look at the first part before the student starts the second',
    ],
  },
  {
    id: 'planner',
    category: 'organizational',
    title: msg('Daily planner and materials check'),
    description: 'For a student whose work is done but goes missing between home and school.',
    examples: [
      'Check the planner together in the last two minutes of class',
      'Use one folder, with a side for "to do" and a side for "hand in"',
      'Keep a spare set of materials in the room',
    ],
  },
];
