import { css } from 'lit';

export const styles = css`
  [part~='outcome'] strong::before {
    content: '';
    display: inline-block;
    width: 0.55em;
    height: 0.55em;
    margin-inline-end: 0.5em;
    border-radius: 50%;
    background: var(--_tone, var(--_edge));
  }
  [part~='outcome'] strong {
    font-weight: 550;
  }
  .runs:focus-visible {
    outline: none;
  }
  .done {
    --_tone: var(--_success);
  }
  .failed,
  .toolError {
    --_tone: var(--_danger);
  }
  .waiting {
    --_tone: var(--_warning);
  }
  .running {
    --_tone: var(--_accent);
  }
  progress {
    width: 100%;
    height: 0.7em;
    accent-color: var(--_accent);
  }
  @media (prefers-reduced-motion) {
    progress:indeterminate {
      visibility: hidden;
    }
  }
  .earlier {
    --_tone: var(--_edge);
  }
  [part~='run-arguments'] {
    max-height: 6em;
    overflow: auto;
  }
`;
