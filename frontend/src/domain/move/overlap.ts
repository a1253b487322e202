// A registrar may enroll a student in the new section some days before ending the old one.
export const OVERLAP_DAYS = 14;
