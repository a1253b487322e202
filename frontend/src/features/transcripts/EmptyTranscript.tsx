// Says why a student's transcript has no course yet.
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Button } from '@mui/material';
import { skipToken } from '@reduxjs/toolkit/query';
import { Link } from 'react-router-dom';
import { EmptyState } from '@/ui/EmptyState';
import { Spinner } from '@/ui/Spinner';
import { transcriptsApi } from './api';

const REASONS = {
  noCredits: {
    title: 'No class has credits',
    text: 'A transcript lists only classes with credits. Give them credits before their report cards are issued.',
  },
  issuedWithout: {
    title: 'The final grades were issued without credits',
    text: 'The classes that have ended had no credits when this student’s latest card was issued. Give them credits, and then correct that card.',
  },
  notIssued: {
    title: 'No grade with credits has been issued yet',
    text: 'A class with credits comes onto the transcript when a report card with a grade in it is issued. It is listed as in progress until the card for its last term.',
  },
};

export function EmptyTranscript({ latestCardId }: { latestCardId: string | undefined }) {
  const givesCredits = transcriptsApi.useSchoolGivesCreditsQuery(undefined);
  const latest = transcriptsApi.useStudentsCardQuery(latestCardId ?? skipToken);
  if (givesCredits.isLoading || latest.isLoading) return <Spinner />;

  // If either request failed, the last reason is still true.
  function reason() {
    if (latest.data?.card.classes.some(({ finalGrade }) => finalGrade))
      return REASONS.issuedWithout;
    return givesCredits.data === false ? REASONS.noCredits : REASONS.notIssued;
  }

  const link = (
    <Button variant="outlined" component={Link} to="/admin/report-cards?tab=credits">
      Open Credits
    </Button>
  );
  return <EmptyState icon={<SchoolOutlined />} {...reason()} action={link} />;
}
