"""A voice for Orca that writes each utterance as a line of the file `speech`."""

from orca import speechserver


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info=None):
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        if text and text.strip():
            with open("speech", "a", encoding="utf-8") as transcript:
                print(" ".join(text.split()), file=transcript)

    def sayAll(self, utterances, progressCallback):
        for context, _ in utterances:
            self.speak(context.utterance)
