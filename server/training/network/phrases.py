"""Reads the phrases by topic."""

import json
from dataclasses import dataclass
from pathlib import Path

FILES = sorted((Path(__file__).parent.parent / "topics").glob("*.json"))


@dataclass(frozen=True)
class Phrase:
    topic: str
    # Bare terms, what guests write, or what hosts do.
    kind: str
    language: str
    text: str


def read_topics() -> list[Phrase]:
    return [
        Phrase(topic["id"], kind, language, text)
        for file in FILES
        for topic in json.loads(file.read_text())
        for kind in ("words", "asks", "tells")
        for language, texts in topic.get(kind, {}).items()
        for text in texts
    ]
