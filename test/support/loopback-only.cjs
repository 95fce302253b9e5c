// Preloaded into others' test servers, which would otherwise listen on every interface.
const { prototype } = require('node:net').Server;

// Giving `listen` a host would make it asynchronous, and some servers read their port at once.
const bind = prototype._listen2;
prototype._listen2 = function (_address, port, _family, ...rest) {
  return bind.call(this, '127.0.0.1', port, 4, ...rest);
};
