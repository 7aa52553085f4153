"""Stands in for COM, so that pyttsx3's real Windows driver runs. It imports nothing of ours."""

from types import ModuleType, SimpleNamespace


class Token:
    def __init__(self, name, **attributes):
        self.Id, self._name, self._attributes = f"Tokens\\{name}", name, attributes

    def GetDescription(self):  # noqa: N802
        return self._name

    def GetAttribute(self, name):  # noqa: N802
        """SAPI raises for one that is missing."""
        return self._attributes[name]


def modules(voices, added, hear):
    """What to put in sys.modules. The last of `voices` is the player's default.

    `added` are the voices from Settings, or None if there is no such category. `hear` gets the
    voice's name and the text of each utterance.
    """
    sinks, unfinished = [], []
    speaker = SimpleNamespace(Voice=voices[-1], GetVoices=lambda: list(voices))

    def speak(text, flags):
        if text:
            hear(speaker.Voice.GetDescription(), text)
            unfinished.append(text)

    def pump():
        while unfinished:
            unfinished.pop()
            sinks[-1]._ISpeechVoiceEvents_EndStream(1, 0)

    def set_id(key, create):
        if added is None or not key.endswith(r"Speech_OneCore\Voices"):
            raise OSError(key)

    speaker.Speak = speak
    category = SimpleNamespace(SetId=set_id, EnumerateTokens=lambda: list(added))
    classes = {"sapi.spvoice": speaker, "sapi.spobjecttokencategory": category}
    names = ("comtypes", "comtypes.client", "comtypes.gen", "pythoncom")
    comtypes, client, gen, pythoncom = made = [ModuleType(name) for name in names]
    comtypes.client, gen.SpeechLib, pythoncom.PumpWaitingMessages = client, None, pump
    client.CreateObject = lambda name: classes[name.lower()]
    client.GetEvents = lambda _, sink: sinks.append(sink)
    return dict(zip(names, made, strict=True))
