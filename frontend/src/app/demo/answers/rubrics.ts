// Only the server reads files, so the demo previews a sample rubric, and says so.
import { newId } from '@/lib/ids';
import type { DemoAnswers } from '../answer';

const RATINGS = [
  { name: 'Strong', points: 5 },
  { name: 'Fair', points: 3 },
  { name: 'Not yet', points: 0 },
];

export default {
  'POST /api/rubrics/read': () => ({
    rubrics: [
      {
        title: 'Sample presentation rubric',
        scoring: 'points',
        criteria: ['Content', 'Visuals', 'Delivery'].map((title) => {
          return { id: newId(), title, ratings: RATINGS };
        }),
      },
    ],
    warnings: ['The demo has no server to read what you gave it. This is a sample in its place.'],
  }),
} satisfies DemoAnswers;
