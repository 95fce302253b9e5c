/** A `submit` listener that hands on the text of a form's one input. */
export const onTextSubmit =
  (take: (text: string, form: HTMLFormElement) => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const text = form.querySelector('input')?.value.trim();
    if (text) take(text, form);
  };
