// Notices above every screen, such as warnings that some of the teacher's work is not saved.
import { createSelector } from '@reduxjs/toolkit';
import { useState } from 'react';
import { may } from '@/domain/accounts/roles';
import { live } from '@/domain/records/live';
import type { Records } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { t } from '@/lib/words';
import { useAppState, useClient, useRecords, useUser } from '@/sync/hooks';
import { lazyOverlay, lazyPart } from '@/ui/lazy/lazyPart';
import { useHasPainted } from '@/ui/useHasPainted';
import { GuardianJoinedBanner } from '@/widgets/guardians/GuardianJoinedBanner';
import { unsentKeys } from '@/widgets/messages/waiting/keys';
import { useHasNewRelease } from '../offline';
import { Banner } from './Banner';
import styles from './Banners.module.css';
import { ReplacementsBanner } from './ReplacementsBanner';
import { SubscriptionBanners } from './SubscriptionBanners';

const RejectionsDialog = lazyOverlay(() => import('./RejectionsDialog'));
// These are rare, so the first screen does not carry them.
const RecoveryBanner = lazyPart(() => import('./RecoveryBanner'));
const ResetLinkBanner = lazyPart(() => import('./ResetLinkBanner'));
const UnsentMessagesBanner = lazyPart(() => import('./UnsentMessagesBanner'));
const LeftBehindBanner = lazyPart(() => import('./LeftBehindBanner'));

/** Whether any student has left one class and is in another. Only then is that banner loaded. */
const hasMovedStudent = createSelector(
  [(records: Records) => live(records, 'enrollment')],
  (all) => {
    const enrolled = new Set(all.filter((it) => !it.endedOn).map((it) => it.studentId));
    return all.some((left) => left.endedOn && enrolled.has(left.studentId));
  },
);

export function Banners() {
  const user = useUser();
  const client = useClient();
  const connection = useAppState((state) => state.connection);
  const rejections = useAppState((state) => state.outbox.rejections);
  const isOverflowing = useAppState((state) => state.outbox.isOverflowing);
  const hasMoves = useRecords(hasMovedStudent);
  const hasNewRelease = useHasNewRelease();
  const [isReviewing, setReviewing] = useState(false);
  // The banners that ask the server have nothing to show at first.
  const hasPainted = useHasPainted();
  const language = connection.lacksLanguage && (
    <Banner severity="warning" actions={{ Reload: () => location.reload() }}>
      Your language could not be loaded, so this page is in English.
    </Banner>
  );
  if (!user) return language;

  return (
    <div className={styles.banners}>
      {language}
      {client.isDemo && (
        <Banner severity="info" actions={{ [t('Exit Demo')]: () => void client.signOut() }}>
          {t('You are currently in demo mode. No changes will be saved.')}
        </Banner>
      )}
      {connection.isDiskFull && (
        <Banner severity="error">
          The server’s disk is full. Tell your administrator. Your edits are kept on this computer
          until there is room.
        </Banner>
      )}
      {isOverflowing && (
        <Banner severity="error">
          This browser’s storage is full. Keep this tab open until it says Saved, or your latest
          edits will be lost.
        </Banner>
      )}
      {rejections.length > 0 && (
        <Banner severity="error" actions={{ Review: () => setReviewing(true) }}>
          {plural(rejections.length, 'edit')} could not be saved. What you typed is kept.
        </Banner>
      )}
      {connection.lacksOfflineCopy && !isOverflowing && may(user, 'teach') && (
        <Banner severity="warning">
          This browser has no room for an offline copy. Your edits are still saved, but your classes
          will not open without a network.
        </Banner>
      )}
      {hasNewRelease && !isOverflowing && (
        <Banner severity="info" actions={{ [t('Reload')]: () => location.reload() }}>
          {t('A new version of Teacher Toolkit is ready. Your edits are kept when you reload.')}
        </Banner>
      )}
      <ReplacementsBanner />
      {connection.hasRecoveryCopy && <RecoveryBanner userId={user.id} />}
      {hasPainted && may(user, 'subscribe') && <SubscriptionBanners />}
      {hasPainted && unsentKeys(user.id).length > 0 && <UnsentMessagesBanner />}
      {hasPainted && <GuardianJoinedBanner />}
      {hasPainted && hasMoves && may(user, 'teach') && <LeftBehindBanner />}
      {user.resetLinkMadeAt && <ResetLinkBanner user={user} madeAt={user.resetLinkMadeAt} />}

      {isReviewing && rejections.length > 0 && (
        <RejectionsDialog rejections={rejections} onClose={() => setReviewing(false)} />
      )}
    </div>
  );
}
