"""The score of each sound effect. Tunes share the key of C, so that they agree when they overlap."""

from synth import BELL, HORN, PURE, REED, WOOD, Signal, echo, mix, noise, run, samples, tone


def step() -> Signal:
    return mix((0, 1, tone(240, 0.045, WOOD, slide=0.7)), (0, 0.7, noise(1100, 0.04)))


def bump() -> Signal:
    return mix((0, 1, tone(150, 0.11, WOOD, slide=0.55)), (0, 0.35, noise(500, 0.06)))


def push() -> Signal:
    scrape = noise(750, 0.15, attack=0.025, decay=1.5)
    return mix((0, 0.7, tone(175, 0.07, WOOD, slide=0.8)), (0, 1, scrape), (0.09, 0.4, tone(130, 0.07, WOOD)))


def goal() -> Signal:
    return echo(run("G5 C6", 0.07, 0.24, BELL), 0.06)


def hit() -> Signal:
    swing = noise(2600, 0.06, attack=0.02, decay=1.0)
    blow = tone(310, 0.14, REED, slide=0.25)
    return mix((0, 0.35, swing), (0.025, 1, blow), (0.025, 0.9, noise(1700, 0.11)))


def trap() -> Signal:
    # Two partials that share no harmonic ring like metal.
    ring = mix((0, 1, tone(1480, 0.16, PURE)), (0, 0.6, tone(2170, 0.12, PURE)))
    return mix((0, 0.7, noise(3800, 0.06)), (0.01, 0.45, ring), (0.04, 0.8, tone(420, 0.17, REED, slide=0.45)))


def loot() -> Signal:
    lid = tone(200, 0.06, WOOD, slide=1.5)
    return mix((0, 0.6, lid), (0.04, 1, echo(run("E5 A5 E6", 0.055, 0.2, BELL), 0.07)))


def level_up() -> Signal:
    climb = run("C5 E5 G5 C6", 0.065, 0.13, REED, decay=2.5)
    return echo(mix((0, 1, climb), (0.27, 0.55, run("G5 C6 E6", 0.012, 0.38, BELL, decay=3.0))), 0.08)


def revival() -> Signal:
    swell = tone(196, 0.6, BELL, slide=4.0, attack=0.25, decay=1.0)
    return echo(mix((0, 0.55, swell), (0.15, 0.7, run("G4 D5 G5 A5 D6 G6", 0.075, 0.36, BELL))), 0.1)


def death() -> Signal:
    fall = run("G4 D#4 D4", 0.15, 0.22, REED, decay=2.0)
    last = tone(261.6, 0.55, REED, slide=0.9, decay=3.0)
    return mix((0, 0.6, noise(600, 0.18)), (0, 1, fall), (0.45, 1, last), (0.45, 0.6, tone(130.8, 0.55, WOOD)))


def victory() -> Signal:
    return echo(
        mix(
            (0, 1, run("G4 C5 E5", 0.1, 0.14, HORN, decay=2.0)),
            (0.3, 0.7, run("C4 E5 G5", 0, 0.24, HORN, decay=2.0)),
            (0.54, 0.6, run("F5 A5", 0, 0.13, HORN, decay=2.0)),
            (0.66, 0.6, run("G5 B5", 0, 0.13, HORN, decay=2.0)),
            (0.8, 0.55, run("C4 E5 G5 C6", 0.008, 0.65, HORN, decay=2.8)),
            (0.88, 0.25, run("E6 G6 C7", 0.07, 0.3, BELL)),
        ),
        0.09,
    )


def effects() -> dict[str, list[int]]:
    # The more often a sound is heard, the lower its peak.
    peaks = {
        step: 0.07,
        bump: 0.22,
        push: 0.18,
        goal: 0.28,
        hit: 0.36,
        trap: 0.32,
        loot: 0.3,
        level_up: 0.36,
        revival: 0.34,
        death: 0.36,
        victory: 0.45,
    }
    return {score.__name__: samples(score(), peak) for score, peak in peaks.items()}
