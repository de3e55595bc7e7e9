"""The page's timeline: scrubbing, editing the past, and memory. Games may be given as words."""

import random
import statistics
import sys

from bench import heading, row
from watched import HELD_KEYS, WATCHED_PAGE, chromiums, exported_site, first_painted

KEYS = ["left", "right", "up", "down", "space"]
SCRUB = """async (frames) => {
    const slider = document.querySelector(".timeline input");
    const times = [];
    for (const frame of frames) {
        painted = [];
        const began = performance.now();
        slider.value = frame;
        slider.dispatchEvent(new Event("input"));
        while (!painted.length) await new Promise((go) => setTimeout(go));
        document.querySelector(".screen canvas").getContext("2d").getImageData(0, 0, 1, 1);
        times.push(performance.now() - began);
    }
    return times;
}"""


def seconds_played(tab):
    return float(tab.page.locator(".clock").text_content().split()[-2].replace(",", ""))


def play_until(tab, seconds, chance):
    """With random keys, at the speed that is chosen. Gives the frame."""
    while seconds_played(tab) < seconds:
        tab.key_down(key := chance.choice(KEYS))
        tab.page.wait_for_timeout(100)
        tab.key_up(key)
    return tab.frame()


def megabytes(tab):
    """What the page's processes hold alone, with their share of what they hold together."""
    tab.page.context.new_cdp_session(tab.page).send("HeapProfiler.collectGarbage")
    return sum(each.memory_full_info().pss for each in chromiums("renderer", "gpu-process")) / 1e6


def measure(site, name):
    chance = random.Random(1)
    with site.profile(WATCHED_PAGE) as profile:
        tab = profile.open(f"edit/{name}")
        tab.page.wait_for_timeout(15_000)  # until the first visit's snapshot is made and stored
        tab.press("Run")
        first_painted(tab)
        play_until(tab, 8, chance)
        before = megabytes(tab)
        tab.page.get_by_label("Speed").select_option("4")
        tab.canvas.focus()
        one_minute, two_minutes = (play_until(tab, seconds, chance) for seconds in (60, 120))
        tab.press("Pause")
        scrubs = tab.page.evaluate(SCRUB, [chance.randint(1, two_minutes) for _ in range(100)])
        tab.rewind(tab.timeline.get_attribute("max"))
        tab.press("Go on")
        while seconds_played(tab) < 600:
            play_until(tab, seconds_played(tab) + 10, chance)
            tab.page.evaluate("painted = []")
        grown = megabytes(tab) - before

        tab.press("Pause")
        tab.rewind(one_minute)
        edits = []
        tab.page.evaluate("onbeforeinput = (event) => { typed = event.timeStamp }")
        for number in range(5):
            tab.page.wait_for_timeout(3000)
            tab.append(f"# {number}\n")
            edits.append(first_painted(tab) - tab.page.evaluate("typed / 1000"))
        return statistics.median(scrubs), max(scrubs), statistics.median(edits), grown


def main():
    holds = True
    heading(
        "Game",
        "A frame of two minutes: median",
        "Slowest",
        "An edit at one minute",
        "Memory gained in ten minutes",
    )
    for name in sys.argv[1:] or HELD_KEYS:
        with exported_site() as site:  # so that no earlier page's memory counts
            usual, slowest, edit, grown = measure(site, name)
        row(name, f"{usual:.0f} ms", f"{slowest:.0f} ms", f"{edit:.2f} s", f"{grown:.0f} MB")
        holds &= slowest < 50 and edit < 2 and grown < 200
    return 0 if holds else "The bounds are 50 ms, 2 s and 200 MB."


if __name__ == "__main__":
    sys.exit(main())
