// After a refusal, lets the user type over a password that she cannot read and correct.
export function selectFocusedPassword(): void {
  const input = document.activeElement;
  if (input instanceof HTMLInputElement && input.type === 'password') input.select();
}
