// Hands the provider's answer to the playground that waits for it, on the channel that `state` names.
const { search, pathname } = location;
const state = new URLSearchParams(search).get('state');
history.replaceState(null, '', pathname);

if (state?.startsWith('mcp-playground.')) {
  const channel = new BroadcastChannel(state);
  channel.onmessage = () => {
    document.getElementById('waiting').hidden = true;
    document.getElementById('done').hidden = false;
    close();
  };
  channel.postMessage(search);
}
