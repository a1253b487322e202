// Says, while she chooses, whom the announcement would reach.
import { Alert } from '@mui/material';
import { skipToken } from '@reduxjs/toolkit/query/react';
import { useWatch } from 'react-hook-form';
import { errorMessage } from '@/ui/forms/errorMessage';
import { audienceOf, type AnnouncementValues, type Sender } from './announcementForm';
import { announcementsApi } from './announcementsApi';
import { describePreview } from './reachWords';

export function ReachPreview({ sender }: { sender: Sender }) {
  // Every field has a default, so none is missing.
  const values = useWatch() as AnnouncementValues;
  const audience = audienceOf(values, sender);
  const { currentData: reach, error } = announcementsApi.useAnnouncementReachQuery(
    audience ?? skipToken,
  );

  function words() {
    if (!audience) return 'Choose who gets it, to see how many families it reaches.';
    if (error) return `The families could not be counted. ${errorMessage(error)}`;
    if (!reach) return 'Counting the families…';
    const later = values.isLater ? ' The families are counted again when it goes.' : '';
    return describePreview(reach) + later;
  }
  const isWarning = audience && (error ?? reach?.families === 0);
  return (
    <Alert role="status" severity={isWarning ? 'warning' : 'info'}>
      {words()}
    </Alert>
  );
}
