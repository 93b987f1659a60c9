"""A stand-in for the browser's speech, which never ends a sentence until it is told to."""

from playwright.sync_api import expect

VOICES = [
    {"name": "Online", "lang": "en-GB", "localService": False},
    {"name": "American", "lang": "en-US", "localService": True},
    {"name": "British", "lang": "en-GB", "localService": True},
]

FAKE = """(voices) => {
    window.SpeechSynthesisUtterance = class extends EventTarget {
        constructor(text) { super(); this.text = text; }
    };
    const speech = Object.assign(new EventTarget(), {
        voices, queue: [], said: [],
        getVoices: () => speech.voices,
        speak(utterance) {
            if (!utterance.text) return;
            speech.queue.push(utterance);
            speech.said.push(utterance.text);
        },
        drop(type, error) {
            for (const utterance of speech.queue.splice(0)) {
                setTimeout(() => utterance.dispatchEvent(Object.assign(new Event(type), {error})));
            }
        },
        cancel: () => speech.drop("error", "interrupted"),
    });
    Object.defineProperty(window, "speechSynthesis", {value: speech, configurable: true});
}"""


class Speech:
    def __init__(self, page):
        self.page = page

    def queued(self, what="text"):
        return self.page.evaluate(f"speechSynthesis.queue.map((each) => each.{what})")

    def said(self):
        """Everything so far, even if it was cut short."""
        return self.page.evaluate("speechSynthesis.said")

    def hear(self, words):
        """Wait for some words, and return every sentence of that reading."""
        self.page.wait_for_function(
            "(words) => speechSynthesis.queue.some(({text}) => text.includes(words))", arg=words
        )
        return self.queued()

    def finish(self, event="end", error=None):
        self.page.evaluate("(how) => speechSynthesis.drop(...how)", [event, error])
        self.expect_silence()

    def expect_silence(self):
        self.page.wait_for_function("!speechSynthesis.queue.length")
        expect(self.page.locator(".kc-read-aloud [aria-pressed=true]")).to_have_count(0)
