// Sends an announcement so that the same words reach a family once a day, unless she asks for more.
import { useState } from 'react';
import { v5 } from 'uuid';
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { useUser } from '@/sync/hooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import type { Composed } from './announcementForm';
import { announcementsApi } from './announcementsApi';
import { countFamilies } from './reachWords';

const ID_IN_USE = 409;

/** The function gives the announcement's id and reach, or null if she chose not to repeat it. */
export function useAnnounce() {
  const [announce] = announcementsApi.useAnnounceMutation();
  const confirm = useConfirm();
  const senderId = useUser()?.id;
  // The seed for the id of a deliberate repeat. It is fixed, so that retrying that request sends
  // nothing twice.
  const [repeatSeed] = useState(newId);

  return async (composed: Composed) => {
    const { audience, body, sendAt } = composed;
    const sendAs = async (id: string) => ({
      id,
      reach: await announce({ ...composed, id }).unwrap(),
    });
    // The id is derived, so it survives a reload. It leaves the classes out, so that when she adds
    // a class that she forgot, the others get no second copy. It has the set time, so that a
    // reminder can be scheduled for several days.
    const voice = audience.ofSchool ? `school ${senderId}` : senderId;
    const ofWords = v5(`${sendAt ?? today()} ${voice} ${body}`, v5.URL);
    const chosen = [...audience.classIds, ...audience.gradeLevels];
    const ofAudience = v5(chosen.toSorted().join(' '), ofWords);
    const sent = await sendAs(ofWords).catch((error: unknown) => {
      // The server refuses that id if the words went to families that are not chosen now.
      if ((error as { status?: number }).status === ID_IN_USE) return sendAs(ofAudience);
      throw error;
    });
    const { families, alreadyHadIt } = sent.reach;
    if (families === 0 || alreadyHadIt < families) return sent;

    const repeats = await confirm({
      title: 'Nothing was sent',
      message: `${countFamilies(families)} already got these same words today. Send them a second copy?`,
      confirmLabel: 'Send Again',
      cancelLabel: 'Back',
    });
    return repeats ? sendAs(v5(ofAudience, repeatSeed)) : null;
  };
}
