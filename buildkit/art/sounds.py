"""Sound effects and music, as WAV files."""

from buildkit.art.synth import arranged, fading, noise, pitch, sine, square, tone, triangle, wav


def missile() -> bytes:
    return wav(fading(tone(square, 1400, 220, 0.22)), peak=0.35)


def thrust(seconds: float = 6) -> bytes:
    return wav(noise(0.04, 0.04, seconds), peak=0.45)


def explosion() -> bytes:
    parts = [(0, 1, fading(noise(0.35, 0.01, 0.9))), (0, 0.8, fading(tone(sine, 110, 30, 0.5)))]
    return wav(arranged(0.9, parts))


def soundtrack() -> bytes:
    """Eight bars in A minor that loop."""
    beat = 0.25
    chords = [(45, 3), (45, 3), (41, 4), (43, 4), (45, 3), (48, 4), (41, 4), (40, 4)]  # root, third
    parts = []
    for bar, (root, third) in enumerate(chords):
        for step, above in enumerate((12, 19, 24, 24 + third, 31, 24 + third, 24, 19)):
            start, note = (bar * 8 + step) * beat, pitch(root + above)
            plucked = fading(tone(triangle, note, note, 2 * beat), power=3)
            parts += [(start, 0.4, plucked), (start + 3 * beat, 0.12, plucked)]
            if step in (0, 3, 6):
                parts.append((start, 0.7, fading(tone(square, pitch(root), pitch(root), 2 * beat))))
    return wav(arranged(len(chords) * 8 * beat, parts), peak=0.35)


def hit() -> bytes:
    parts = [(0, 1, fading(noise(0.8, 0.2, 0.12))), (0, 0.8, fading(tone(square, 520, 300, 0.1)))]
    return wav(arranged(0.12, parts), peak=0.4)


def cannon() -> bytes:
    parts = [(0, 0.6, fading(noise(0.3, 0.02, 0.3))), (0, 1, fading(tone(square, 260, 50, 0.3)))]
    return wav(arranged(0.3, parts), peak=0.4)


def jingle(notes: list[int], beat: float) -> bytes:
    """MIDI notes, one after another, each ringing on for three beats."""
    parts = [
        (step * beat, 1, fading(tone(square, pitch(note), pitch(note), 3 * beat)))
        for step, note in enumerate(notes)
    ]
    return wav(arranged((len(notes) + 2) * beat, parts), peak=0.4)
