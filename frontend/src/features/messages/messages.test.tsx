// @vitest-environment jsdom
// 'Sent' is said only of what reached somebody.
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { findText } from '@/widgets/testing/steps';
import { Bubbles } from './Bubbles';
import MessagesPage from './MessagesPage';
import { groupThreads } from './threadGroups';

test('choosing a class hides neither an unread message nor her own child’s conversations', () => {
  const read = { classId: 'band', lastSentAt: 'then', unread: 0 };
  const unread = { ...read, unread: 1 };
  const own = { ...read, asGuardian: true };
  const fresh = { classId: 'art', unread: 0 };
  expect(groupThreads([read, unread, own, fresh], 'art')).toEqual({
    unreadElsewhere: [unread],
    started: [own],
    unstarted: [fresh],
  });
});

test('a message to a class with no teacher is stored, not sent', () => {
  const message = { id: '1', fromGuardian: true, body: 'Hello', sentAt: '2026-09-02T12:00:00Z' };
  renderScreen(<Bubbles thread={{ asGuardian: true, teacherNames: [] }} messages={[message]} />);
  screen.getByText(/Stored for the next teacher$/);
});

test('a parent’s conversations use her child’s preferred name', async () => {
  const thread = { classId: 'art', className: 'Art', studentId: 'sam', studentName: 'Samuel Lee' };
  renderScreen(<MessagesPage />, {
    user: { ...TESS, role: 'parent' },
    answers: {
      'GET /api/messages/threads': () => [
        {
          ...thread,
          guardianId: TESS.id,
          teacherNames: ['Mr. Cho'],
          asGuardian: true,
          isOpen: true,
        },
      ],
      'GET /api/family/children': () => [{ id: 'sam', name: 'Samuel Lee', preferredName: 'Sam' }],
    },
  });
  await findText('Sam Lee · Art');
});

test.each([
  [[], /Once you have added a child/],
  [[{ id: 'ana', name: 'Ana' }], /once your child is in a class with a teacher/],
])('a parent with no conversation is told why: %j', async (children, reason) => {
  renderScreen(<MessagesPage />, {
    user: { ...TESS, role: 'parent' },
    answers: { 'GET /api/messages/threads': () => [], 'GET /api/family/children': () => children },
  });
  await findText(reason);
  expect(screen.queryAllByText('Add a child')).toHaveLength(1 - children.length);
});
