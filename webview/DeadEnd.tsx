import { Button } from './controls';
import { Notice } from './Notice';

/** Takes the place of a page whose subject cannot be read. */
export function DeadEnd({ title, cause, retry }: { title: string; cause: string; retry: () => unknown }) {
  return (
    <main class="centred stack">
      <h1 class="question">{title}</h1>
      <Notice tone="error">{cause}</Notice>
      <div class="row">
        <Button onClick={retry}>Try again</Button>
      </div>
    </main>
  );
}
