// The four skills that every teacher has. The server holds the same ids.
import { msg } from '@/lib/words';
import type { Fields } from '../records/records';

export const BUILT_IN_SKILLS: (Fields<'skill'> & { id: string })[] = [
  {
    id: '00000000-0000-4000-8000-000000000001',
    name: msg('Critical Thinking'),
    category: 'Critical Thinking',
    description: 'Weighs evidence and explains a conclusion.',
  },
  {
    id: '00000000-0000-4000-8000-000000000002',
    name: msg('Problem Solving'),
    category: 'Problem Solving',
    description: 'Plans an approach, tries it and adjusts.',
  },
  {
    id: '00000000-0000-4000-8000-000000000003',
    name: msg('Effective Communication'),
    category: 'Communication',
    description: 'Makes ideas clear in speech and writing.',
  },
  {
    id: '00000000-0000-4000-8000-000000000004',
    name: msg('Teamwork'),
    category: 'Collaboration',
    description: 'Shares the work and builds on the ideas of others.',
  },
];

export function isBuiltInSkill(id: string): boolean {
  return BUILT_IN_SKILLS.some((skill) => skill.id === id);
}
