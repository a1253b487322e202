// The roles, as choices in a dropdown, and what each may do in a sentence.
import { z } from 'zod';
import type { Role } from '@/domain/accounts/roles';

export const staffRole = z.enum(['teacher', 'office', 'administrator']);

export const STAFF_ROLES = [
  { value: 'teacher', label: 'Teacher' },
  { value: 'office', label: 'Office' },
  { value: 'administrator', label: 'Administrator' },
];

export const ROLES = [...STAFF_ROLES, { value: 'parent', label: 'Parent' }];

export const ROLE_SUMMARIES: Record<Role, string> = {
  teacher:
    'A teacher keeps grades and lessons for their own classes, and sees only their own students.',
  office:
    'The office keeps every student’s details, contacts and attendance, and the class rosters. It cannot see grades or IEP and 504 plans, erase a student, manage accounts or download backups.',
  administrator: 'An administrator sees every student’s record and manages every account.',
  parent: 'A parent sees only the children who are linked to their account.',
};
