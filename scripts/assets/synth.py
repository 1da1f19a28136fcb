"""A small synthesiser: tones, filtered noise and a mixer."""

import math
import random

RATE = 22_050
FULL_SCALE = 32_767

Signal = list[float]
# The strength of each harmonic. Summing sines avoids the aliasing of raw square waves.
Timbre = tuple[float, ...]

PURE: Timbre = (1.0,)
WOOD: Timbre = (1.0, 0.45, 0.2, 0.08)
BELL: Timbre = (1.0, 0.22, 0.0, 0.1)
REED: Timbre = (1.0, 0.0, 0.28, 0.0, 0.11, 0.0, 0.04)
HORN: Timbre = (1.0, 0.5, 0.3, 0.15, 0.07)


def pitch(note: str) -> float:
    """The frequency of a note such as `A4` or `F#5`."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return 440.0 * math.pow(2.0, (semitone - 57) / 12)


def shape(signal: Signal, attack: float, decay: float) -> Signal:
    """Applies an envelope that starts and ends at zero, so that nothing clicks."""
    last = len(signal) - 1
    shaped: Signal = []
    for index, value in enumerate(signal):
        rise = math.sin(min(1.0, index / (attack * RATE)) * math.pi / 2)
        release = math.sin(min(1.0, (last - index) / (0.3 * last)) * math.pi / 2)
        shaped.append(value * (rise * release) ** 2 * math.exp(-decay * index / last))
    return shaped


def tone(
    hertz: float, seconds: float, timbre: Timbre, *, slide: float = 1.0, attack: float = 0.004, decay: float = 4.0
) -> Signal:
    """A note whose frequency is multiplied by `slide` over its length."""
    count = round(seconds * RATE)
    phase = 0.0
    signal: Signal = []
    for index in range(count):
        now = hertz * math.pow(slide, index / count)
        phase += math.tau * now / RATE
        signal.append(sum(gain * math.sin(phase * n) for n, gain in enumerate(timbre, 1) if now * n < RATE / 2))
    return shape(signal, attack, decay)


def noise(cutoff: float, seconds: float, *, attack: float = 0.004, decay: float = 4.0) -> Signal:
    """Noise with the hiss above `cutoff` hertz rolled off."""
    # Python promises the same sequence from a seeded `random()` in every version.
    source = random.Random(1)
    blend = 1.0 - math.exp(-math.tau * cutoff / RATE)
    first = second = 0.0
    signal: Signal = []
    for _ in range(round(seconds * RATE)):
        first += blend * (2.0 * source.random() - 1.0 - first)
        second += blend * (first - second)
        signal.append(second)
    return shape(normalise(signal, 1.0), attack, decay)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Sums parts given as (start in seconds, gain, signal)."""
    mixed = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for index, value in enumerate(signal, round(start * RATE)):
            mixed[index] += gain * value
    return mixed


def run(notes: str, gap: float, seconds: float, timbre: Timbre, *, decay: float = 4.0) -> Signal:
    """Plays notes `gap` seconds apart; a gap of 0 makes a chord."""
    tones = [tone(pitch(note), seconds, timbre, decay=decay) for note in notes.split()]
    return mix(*((index * gap, 1.0, signal) for index, signal in enumerate(tones)))


def echo(signal: Signal, delay: float) -> Signal:
    return mix((0.0, 1.0, signal), (delay, 0.22, signal), (2 * delay, 0.06, signal))


def normalise(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [value * gain for value in signal]


def samples(signal: Signal, peak: float) -> list[int]:
    return [round(value) for value in normalise(signal, peak * FULL_SCALE)]
