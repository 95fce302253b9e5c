// What `<mcp-result-view>` loads once there is an entry to run, or a result to show.
import './content/result.js';
import './runs/runs.js';
