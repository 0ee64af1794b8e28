"""Reads the labelled messages, and varies them as guests would."""

import json
import random
from dataclasses import dataclass, replace
from pathlib import Path

from phrases import read_topics
from typos import mistype

FOLDER = Path(__file__).parent.parent / "needs"
FILES = sorted(FOLDER.glob("*.txt"))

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
    for file in FILES:
        for line in file.read_text().splitlines():
            need, previous, text = line.split(" | ")
            messages.append(Message(need, file.stem, "" if previous == "-" else previous, text))
    return messages


def read_phrases() -> list[Message]:
    """The phrases by topic whose need is known, as the folder's README explains."""
    needs = json.loads((FOLDER / "by-topic.json").read_text())
    return [
        Message(needs.get(it.topic, "question"), it.language, "", it.text)
        for it in read_topics()
        if it.kind != "tells" and needs.get(it.topic, " " not in it.text or it.text.endswith("?"))
    ]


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
