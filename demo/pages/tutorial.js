// With "?recorded", the same boxes have a snapshot in the place of their server.
if (location.search === '?recorded') {
  for (const box of document.querySelectorAll('mcp-playground')) {
    box.removeAttribute('endpoint');
    box.setAttribute('snapshot', '/tutorial-snapshot.json');
  }
}
