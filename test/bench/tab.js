import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { installStopwatch } from './stopwatch.js';

export const CAP = { seconds: 90, gigabytes: 6 };
/** How long the pointer rests on a target before it clicks. */
const HOVER_MILLISECONDS = 100;
const QUIET_MILLISECONDS = 200;

export const PHONE = { latency: 150, bytesPerSecond: 1.6e6 / 8, slowdown: 4 };
/** The target of an input whose outcome is not known beforehand. */
export const NEXT_FRAME = { nextFrame: true };

/** A fresh browser profile with one page. Each action returns its measurements. */
class Tab {
  constructor(page, cdp, profiled, isPhone) {
    Object.assign(this, { page, cdp, profiled, isPhone });
  }

  /** Marks the end of a scenario's preparation. */
  ready() {
    this.timed = true;
    return this;
  }

  async open(url, target, steps = []) {
    const arm = `stopwatch.fromNavigation(...${JSON.stringify([target, steps])})`;
    await this.page.addInitScript(`if (top === self) { (${installStopwatch})(); ${arm} }`);
    return this.#measure(() => this.page.goto(url, { waitUntil: 'commit' }), 0);
  }

  /** Without a `target`, the click is not timed. */
  async click(control, target) {
    const { mouse } = this.page;
    const locate = () => this.page.evaluate((wanted) => window.stopwatch.locate(wanted), control);
    let [x, y] = [];
    // Scrolling to a control can draw content that moves it again.
    for (let at = await locate(); at.x !== x || at.y !== y; at = await locate()) {
      ({ x, y } = at);
      await mouse.move(x, y);
      await sleep(HOVER_MILLISECONDS);
    }
    if (target) return this.#input(() => mouse.click(x, y), target);
    await mouse.click(x, y);
    await this.#settle();
  }

  press(key, target) {
    return this.#input(() => this.page.keyboard.press(key), target);
  }

  /** Times a script of the page's own, which a key starts. */
  async script(code, argument, target) {
    const listener = `() => (${code})(${JSON.stringify(argument)})`;
    await this.page.evaluate(
      `addEventListener('keydown', ${listener}, { once: true, capture: true })`,
    );
    return this.press('Shift', target);
  }

  /** Times what `act` sets off from outside the page. */
  async after(act, target) {
    const { cpu } = await this.#work();
    await this.page.evaluate((wanted) => window.stopwatch.fromNow(wanted), target);
    return this.#measure(act, cpu);
  }

  async heap() {
    await this.cdp.send('HeapProfiler.collectGarbage');
    return (await this.cdp.send('Runtime.getHeapUsage')).usedSize;
  }

  /** What is known at a cap: the time of the action under way, or a lower bound of it. */
  async stopped(cap) {
    const { timed, started, lap, page } = this;
    if (!timed || !started) throw new Error(`Stopped at ${cap}, before the timed action.`);
    if (lap) return lap;
    const time = performance.now() - started;
    // A page that still draws is not slow: it may show something that the target does not match.
    const frames = page.evaluate('stopwatch.frames(10)').then(
      () => true,
      () => false,
    );
    if (await Promise.race([frames, sleep(2000)]))
      throw new Error(`Stopped at ${cap}: the page responds, but the target never showed.`);
    return { time, cap };
  }

  async #input(act, target) {
    await this.page.evaluate((wanted) => window.stopwatch.fromInput(wanted), target);
    return this.#measure(act, (await this.#work()).cpu);
  }

  async #measure(act, cpuBefore) {
    const { page, cdp } = this;
    const profiled = this.profiled && this.timed;
    if (this.isPhone && this.timed) await (this.slowed ??= slowDown(cdp));
    if (profiled) await cdp.send('Profiler.start');
    this.started = performance.now();
    await act();
    this.lap = await page.evaluate(() => window.stopwatch.read());
    const cpu = (await this.#settle()) - cpuBefore;
    const profile = profiled && (await cdp.send('Profiler.stop')).profile;
    const [task = 0, nextTask = 0] = await page.evaluate(() => window.stopwatch.longTasks());
    const { lap } = this;
    this.lap = this.started = undefined;
    return { ...lap, cpu, task, nextTask, profiles: profile ? [profile] : [] };
  }

  /** The main thread's processor time in tasks, in milliseconds, and its count of layouts. */
  async #work() {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    return { cpu: metric('TaskDuration') * 1000, layouts: metric('LayoutCount') };
  }

  /** Waits until the page at most animates, so that work after the first frame is counted too. */
  async #settle() {
    for (let before = await this.#work(); ;) {
      // On a busy machine, that time alone may hold no frame.
      await Promise.all([sleep(QUIET_MILLISECONDS), this.page.evaluate('stopwatch.frames(4)')]);
      const now = await this.#work();
      if (now.layouts === before.layouts && now.cpu - before.cpu < QUIET_MILLISECONDS / 2)
        return now.cpu;
      before = now;
    }
  }
}

async function slowDown(cdp) {
  const { latency, bytesPerSecond, slowdown } = PHONE;
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
}

/**
 * Playwright has the browser keep a decoded copy of each response. For 10 MB that is a long task of
 * its own, which no reader's page has. There is no public way to turn it off.
 */
const stopRecordingBodies = (page) =>
  page._connection.toImpl(page).delegate._mainFrameSession._client.send('Network.disable');

async function renderers(browser) {
  const cdp = await browser.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  await cdp.detach();
  return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
}

/** Resolves with the name of the cap that the browser's pages have passed. */
async function watchCaps(browser, signal) {
  for (const end = Date.now() + CAP.seconds * 1000; Date.now() < end;) {
    await sleep(2000, undefined, { signal });
    const ids = (await renderers(browser)).join();
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids]);
    if (stdout.split('\n').some((kilobytes) => kilobytes > CAP.gigabytes * 2 ** 20))
      return `${CAP.gigabytes} GB`;
  }
  return `${CAP.seconds} s`;
}

/** Plays a scenario in a new tab, under the caps. A phone is slow from the first timed action on. */
export async function inTab({ browser, server, profile }, play, { isPhone } = {}) {
  const viewport = isPhone ? { width: 412, height: 823 } : { width: 1440, height: 900 };
  const context = await browser.newContext({ viewport });
  const done = new AbortController();
  try {
    const page = await context.newPage();
    // Starts the renderer process, which is no part of any page's time.
    await page.goto(`${server.origin}/blank`);
    await stopRecordingBodies(page);
    const cdp = await context.newCDPSession(page);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    if (profile) {
      await cdp.send('Profiler.enable');
      await cdp.send('Profiler.setSamplingInterval', { interval: 200 });
    }
    const tab = new Tab(page, cdp, profile, isPhone);
    const capped = watchCaps(browser, done.signal).then((cap) => tab.stopped(cap));
    return await Promise.race([play(tab), capped]);
  } finally {
    done.abort();
    await context.close();
  }
}
