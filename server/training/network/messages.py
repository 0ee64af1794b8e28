"""Reads the labelled messages, and varies them as guests would."""

import hashlib
import json
import random
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "needs"

# The gravest first, as in the folder's README.
NEEDS = [
    "emergency",
    "lockout",
    "unresolved",
    "person",
    "complaint",
    "booking",
    "damage",
    "fault",
    "request",
    "contact",
    "tour",
    "question",
    "smalltalk",
]


@dataclass(frozen=True)
class Message:
    need: str
    language: str
    previous: str
    text: str


def read_messages() -> list[Message]:
    messages = []
    for file in sorted(FOLDER.glob("*.txt")):
        for line in file.read_text().splitlines():
            need, previous, text = line.split(" | ")
            messages.append(Message(need, file.stem, "" if previous == "-" else previous, text))
    return messages


def read_phrases() -> list[Message]:
    """The phrases by topic whose need is known, as the folder's README explains."""
    needs = json.loads((FOLDER / "by-topic.json").read_text())
    files = sorted((FOLDER.parent / "topics").glob("*.json"))
    return [
        Message(needs.get(topic["id"], "question"), language, "", text)
        for file in files
        for topic in json.loads(file.read_text())
        for kind in ("words", "asks")
        for language, texts in topic.get(kind, {}).items()
        for text in texts
        if needs.get(topic["id"], " " not in text or text.endswith("?"))
    ]


def fingerprint() -> str:
    """Stored with the weights, so that a test notices messages edited without training again."""
    files = sorted(FOLDER.glob("*.txt"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def mistype(text: str, rng: random.Random) -> str:
    if rng.random() < 0.3:
        text = text.lower()
    elif rng.random() < 0.3:
        text = text[:1].upper() + text[1:]
    if rng.random() < 0.25:
        text = re.sub(r"[.,?!¿¡]", "", text).strip() or text
    if rng.random() < 0.15:
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    if len(text) > 20 and rng.random() < 0.15:
        at = rng.randrange(len(text))
        text = text[:at] + text[at + 1 :]
    return text


class Variations:
    """Gives a message another context each time, so that only its own words decide its need."""

    def __init__(self, messages: list[Message], rng: random.Random) -> None:
        self.rng = rng
        self.openers: dict[str, list[Message]] = {}
        for message in messages:
            if not message.previous and len(message.text) < 110:
                self.openers.setdefault(message.language, []).append(message)

    def vary(self, message: Message) -> Message:
        rng = self.rng
        openers = self.openers[message.language]
        if not message.previous and rng.random() < 0.4:
            message = replace(message, previous=rng.choice(openers).text)
        if message.need != "smalltalk" and rng.random() < 0.15:
            calm = rng.choice([it for it in openers if it.need in ("question", "smalltalk")])
            halves = rng.sample([message.text, calm.text], 2)
            message = replace(message, text=rng.choice([" ", ". ", ", "]).join(halves))
        return replace(message, text=mistype(message.text, rng))
