"""Plays sound cues through one miniaudio device that stays open."""

from array import array
from collections.abc import Generator

from access_game.output.sound import tones
from access_game.worker.link import Link

# A device whose server has gone still counts as running, but stops asking for sound.
MOST_IDLE_BEATS = 8


class _Playback:
    def __init__(self) -> None:
        self.rest = memoryview(array("h"))
        self.idle_beats = 0

    def run(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self.idle_beats = 0
            count, rest = frames * tones.CHANNELS, self.rest
            self.rest = rest[count:]
            frames = yield bytes(rest[:count]).ljust(count * rest.itemsize, b"\0")


def work(link: Link) -> None:
    playback = _Playback()
    try:
        import miniaudio
    except (ImportError, OSError):
        link.fail("sounds-not-installed")
    stream = playback.run()
    next(stream)
    try:
        # The null backend would pretend to play.
        real = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
        device = miniaudio.PlaybackDevice(sample_rate=tones.RATE, buffersize_msec=30, backends=real)
        device.start(stream)
    except miniaudio.MiniaudioError:
        link.fail("sounds-no-device")
    link.tell({"ready": device.backend})
    for order in link.orders():
        playback.idle_beats += order is None
        if not device.running or playback.idle_beats > MOST_IDLE_BEATS:
            link.fail("sounds-no-device")
        if order is not None:
            playback.rest = memoryview(tones.samples(order))
