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


def ratchet(notes: str) -> Signal:
    """A chain running over a wheel."""
    return mix((0, 1, run(notes, 0.045, 0.05, REED)), (0, 0.5, noise(900, 0.2, attack=0.03, decay=1.0)))


def gate_open() -> Signal:
    return mix((0, 1, ratchet("C4 D4 E4 G4")), (0.18, 0.7, run("C5 G5", 0, 0.18, BELL)))


def gate_shut() -> Signal:
    clang = mix(
        (0, 1, tone(130.8, 0.18, WOOD, slide=0.7)), (0, 0.3, tone(740, 0.14, PURE)), (0, 0.6, noise(1500, 0.07))
    )
    return mix((0, 0.6, ratchet("G4 E4 D4")), (0.14, 1, clang))


def door() -> Signal:
    click = mix((0, 1, noise(4200, 0.025)), (0, 0.6, tone(1320, 0.03, PURE)))
    creak = tone(196, 0.2, HORN, slide=1.5, attack=0.04, decay=1.5)
    return mix((0, 0.7, click), (0.06, 1, click), (0.06, 0.8, tone(165, 0.08, WOOD)), (0.12, 0.5, creak))


def jam() -> Signal:
    crack = mix((0, 1, noise(3000, 0.04)), (0, 0.6, tone(520, 0.04, WOOD, slide=0.6)))
    thud = mix((0, 1, tone(140, 0.17, WOOD, slide=0.55)), (0, 0.6, noise(900, 0.2)))
    return mix((0, 0.9, crack), (0.03, 1, thud), (0.07, 0.6, crack), (0.14, 0.3, crack))


def stairs() -> Signal:
    treads = [(0.065 * index, 1 - 0.15 * index, noise(1200, 0.035)) for index in range(4)]
    return echo(mix((0, 1.3, run("C4 G4 E4 C5", 0.065, 0.07, WOOD)), *treads), 0.05)


def key() -> Signal:
    return echo(mix((0, 0.3, noise(5000, 0.025)), (0, 1, run("E6 C7 G6 C7", 0.04, 0.12, BELL, decay=5.0))), 0.05)


def potion() -> Signal:
    gulps = [(0.07 * index, 1.0, tone(hertz, 0.07, PURE, slide=1.8)) for index, hertz in enumerate((262, 330, 392))]
    return mix(*gulps, (0.21, 0.45, run("E5 G5", 0.03, 0.2, BELL)))


def gem() -> Signal:
    return echo(mix((0, 0.6, run("C5 G5", 0, 0.2, REED)), (0.04, 1, run("G5 D6 G6", 0.045, 0.26, BELL))), 0.06)


def coin(hertz: float) -> Signal:
    ring = mix((0, 1, tone(hertz, 0.11, PURE, decay=5.0)), (0, 0.4, tone(hertz * 1.47, 0.07, PURE)))
    return mix((0, 0.4, noise(5500, 0.015)), (0, 1, ring))


def buy() -> Signal:
    coins = [(0.0, 0.8, coin(2093)), (0.05, 0.6, coin(2637)), (0.085, 0.7, coin(2349)), (0.14, 0.5, coin(3136))]
    return echo(mix(*coins, (0.17, 0.7, run("G5 C6", 0.05, 0.18, BELL))), 0.05)


def seal() -> Signal:
    hum = mix((0, 1, tone(196, 0.4, REED, slide=0.5, decay=2.5)), (0, 0.7, tone(203, 0.4, REED, slide=0.5, decay=2.5)))
    shards = run("C7 G6 E6 D6 C6 G5", 0.05, 0.2, BELL)
    return echo(mix((0, 0.5, hum), (0, 0.35, noise(4000, 0.45, attack=0.08, decay=3.0)), (0.05, 0.6, shards)), 0.08)


def aura() -> Signal:
    # Two notes a semitone apart beat against each other.
    sting = mix((0, 1, tone(932, 0.14, REED, slide=0.6)), (0, 0.8, tone(988, 0.14, REED, slide=0.6)))
    return mix((0, 0.5, noise(5000, 0.03)), (0, 1, sting), (0.01, 0.5, tone(233, 0.12, PURE, slide=0.7)))


def ward() -> Signal:
    # The second note is a little sharp, which makes the pair waver.
    glow = [(0.0, 0.4, tone(hertz, 0.4, PURE, attack=0.08, decay=2.0)) for hertz in (784, 795)]
    return echo(mix(*glow, (0.02, 0.6, run("C6 E6 G6 B6 G6 B6", 0.04, 0.18, PURE))), 0.07)


def sign() -> Signal:
    knock = mix((0, 1, tone(330, 0.06, WOOD, slide=0.85, decay=6.0)), (0, 0.4, noise(1400, 0.02)))
    return mix((0, 1, knock), (0.09, 0.6, knock))


def effects() -> dict[str, list[int]]:
    # The more often a sound is heard, the lower its peak. The game counts on none passing a half.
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
        gate_open: 0.22,
        gate_shut: 0.24,
        door: 0.3,
        jam: 0.32,
        stairs: 0.22,
        key: 0.24,
        potion: 0.24,
        gem: 0.3,
        buy: 0.26,
        seal: 0.3,
        aura: 0.24,
        ward: 0.28,
        sign: 0.18,
    }
    return {score.__name__: samples(score(), peak) for score, peak in peaks.items()}
