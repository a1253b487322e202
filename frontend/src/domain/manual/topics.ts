// The whole manual, from docs/manual. Only lazily loaded code may import this file.
import { parseTopic, type Topic } from './topic';

const FILES = import.meta.glob<string>(['../../../../docs/manual/*.md', '!**/README.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A file that is not listed comes last. */
const READING_ORDER = [
  'getting-started',
  'signing-in',
  'classroom',
  'attendance',
  'grades',
  'finals',
  'rubrics',
  'retakes',
  'seating',
  'lessons',
  'templates',
  'communication',
  'inviting-families',
  'messages',
  'conferences',
  'announcements',
  'progress',
  'standards',
  'standard-sets',
  'student-page',
  'special-education',
  'development',
  'resources',
  'for-families',
  'settings',
  'subscription',
  'support',
  'administration',
  'office',
  'office-attendance',
  'report-cards',
  'school-records',
  'student-details',
  'school-lists',
  'transcripts',
  'reports',
  'school-settings',
  'security',
  'faq',
];

function placeOf({ name }: Topic): number {
  return READING_ORDER.includes(name) ? READING_ORDER.indexOf(name) : READING_ORDER.length;
}

export const TOPICS: Topic[] = Object.entries(FILES)
  .map(([path, markdown]) => parseTopic(path.replace(/^.*\/|\.md$/g, ''), markdown))
  .sort((left, right) => placeOf(left) - placeOf(right));

export function findTopic(name: string): Topic | undefined {
  return TOPICS.find((topic) => topic.name === name);
}
