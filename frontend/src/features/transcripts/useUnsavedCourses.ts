// Holds the courses that were entered until the server has them, so that the next can be typed at
// once. They are kept as a draft, each with its id, so sending one again never makes a second.
import { use, useEffect, useRef, useState } from 'react';
import { newId } from '@/lib/ids';
import { draftStorageKey, readDraft, writeDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { errorMessage } from '@/ui/forms/errorMessage';
import { transcriptsApi, type TransferCourse, type TransferEntry } from './api';

export interface UnsavedCourse {
  id: string;
  entry: TransferEntry;
  /** Absent while it is being sent. */
  problem?: string;
}

const INTERRUPTED = 'The page was left before the server answered.';

const readKept = (key: string) => (readDraft(key).courses ?? []) as UnsavedCourse[];

function changeKept(key: string, change: (courses: UnsavedCourse[]) => UnsavedCourse[]) {
  const courses = change(readKept(key));
  writeDraft(key, { courses }, courses.length > 0 ? ['courses'] : []);
}

function without(courses: UnsavedCourse[], others: { id: string }[]) {
  return courses.filter(({ id }) => !others.some((other) => other.id === id));
}

export function useUnsavedCourses(studentId: string, saved: TransferCourse[]) {
  const key = draftStorageKey(use(DraftScope), `unsaved-courses:${studentId}`);
  const [save] = transcriptsApi.useSaveTransferCourseMutation();
  const [courses, setCourses] = useState<UnsavedCourse[]>(() =>
    readKept(key).map((course) => ({ problem: INTERRUPTED, ...course })),
  );
  // One is sent at a time, because the transcript lists them in the order in which they arrive.
  const queue = useRef(Promise.resolve());

  function send(id: string, entry: TransferEntry) {
    const withIt = (all: UnsavedCourse[]) =>
      all.some((each) => each.id === id)
        ? all.map((each) => (each.id === id ? { id, entry } : each))
        : [...all, { id, entry }];
    changeKept(key, withIt);
    setCourses(withIt);
    queue.current = queue.current.then(async () => {
      const { error } = await save({ id: studentId, course: id, entry });
      if (!error) {
        forget(id);
        return;
      }
      const problem = errorMessage(error);
      setCourses((all) => all.map((each) => (each.id === id ? { ...each, problem } : each)));
    });
  }

  function forget(id: string) {
    changeKept(key, (all) => without(all, [{ id }]));
    setCourses((all) => without(all, [{ id }]));
  }

  // A course whose answer was lost turns up among the saved ones when they are read again.
  const [compared, setCompared] = useState<TransferCourse[]>();
  if (compared !== saved) {
    setCompared(saved);
    setCourses((all) => without(all, saved));
  }
  useEffect(() => {
    changeKept(key, (all) => without(all, saved));
  }, [key, saved]);

  return {
    courses,
    add: (entry: TransferEntry) => send(newId(), entry),
    send,
    forget,
  };
}
