/** Enter submits from a one-line control, and with Ctrl from any. On a picker, it opens that. */
export function submitOnEnter(event: KeyboardEvent, submit: () => unknown): void {
  const { key, ctrlKey, metaKey, shiftKey, isComposing } = event;
  const target = event.target as HTMLElement;
  const isShortcut = ctrlKey || metaKey;
  const isOneLine = !shiftKey && target.matches('input,[data-one-line]');
  if (key !== 'Enter' || isComposing || !(isShortcut || isOneLine)) return;
  event.preventDefault();
  event.stopPropagation();
  // Safari ends a composition before this event, and marks it only by the key code.
  if (event.keyCode === 229 || event.repeat) return;
  if (isShortcut || !target.matches('[part~=key],[part~=picker],.calendar')) submit();
  else target.click();
}
