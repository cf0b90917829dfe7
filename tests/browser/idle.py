"""Waits until a page has no work left, so that a test can say that nothing more will happen.

Sleeping would not do: on a busy machine, work that should have stopped may just not have run yet.
"""

# A job goes on by a message to its own window, or by a timer of at most three seconds. A longer
# timer is not work: the page always has an alarm set, for the next tenth second on the clock.
COUNT_WORK = """(() => {
    const ALARM_MS = 4000, timers = new Set();
    const { setTimeout, clearTimeout, postMessage } = window;
    let messages = 0;
    window.setTimeout = (action, delay = 0, ...details) => {
        const timer = setTimeout(() => (timers.delete(timer), action(...details)), delay);
        if (delay < ALARM_MS) timers.add(timer);
        return timer;
    };
    window.clearTimeout = timer => (timers.delete(timer), clearTimeout(timer));
    window.postMessage = (...details) => (messages++, postMessage(...details));
    addEventListener("message", () => messages--);
    window.isIdle = () => !messages && !timers.size;
})()"""


def count_work(page):
    """Call this before the page opens, for `wait_until_idle`."""
    page.add_init_script(COUNT_WORK)


def wait_until_idle(page):
    page.wait_for_function("() => isIdle()")
