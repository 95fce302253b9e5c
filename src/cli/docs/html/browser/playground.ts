/** Fetches the playground once its box is near the viewport. A browser refuses modules from file://. */
export function loadPlayground(root: URL): void {
  const box = document.querySelector('#try');
  if (!box) return;
  const showNote = () => box.classList.add('unavailable');
  if (root.protocol === 'file:') return showNote();
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      import(/* @vite-ignore */ `${root.href}assets/playground/mcp-playground.js`).catch(showNote);
    },
    { rootMargin: '400px' },
  );
  observer.observe(box);
}
