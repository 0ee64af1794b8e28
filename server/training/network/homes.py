"""Reads the homes, whose format their README gives."""

import random
import re
from dataclasses import dataclass, replace
from pathlib import Path

from typos import mistype

FOLDER = Path(__file__).parent.parent / "homes"
FILES = sorted(FOLDER.glob("*.txt"))
# As in the server's tokens.ts.
SENTENCE_END = re.compile(r"(?<=[.!?;])\s+(?![a-zß-ÿ\d])|(?:(?<=[!?;])|(?<=[^\W\d]{4}\.))\s+")
AFTER_OTHER_SUBJECT = 0.15


@dataclass(frozen=True)
class Faq:
    question: str
    sentences: list[str]


@dataclass(frozen=True)
class Question:
    previous: str
    text: str
    # The positions of the FAQs that answer it.
    right: list[int]


@dataclass(frozen=True)
class Home:
    faqs: list[Faq]
    questions: list[Question]


def read_home(file: Path) -> Home:
    home = Home([], [])
    for line in file.read_text().splitlines()[1:]:
        if faq := re.fullmatch(r"\d+\. (.+?) \| (.+)", line):
            home.faqs.append(Faq(faq[1], SENTENCE_END.split(faq[2])))
        elif message := re.fullmatch(r"([\d,]+|-) [a-z]{2} (?:(.+) >> )?(.+)", line):
            right = [int(number) - 1 for number in re.findall(r"\d+", message[1])]
            home.questions.append(Question(message[2] or "", message[3], right))
        elif line:
            raise ValueError(f"{file.name} has a line that is no FAQ and no message: {line}")
    return home


def read_homes() -> list[Home]:
    return [read_home(file) for file in FILES]


def vary(question: Question, home: Home, rng: random.Random) -> Question:
    """Typed otherwise, and at times after another subject, which it must not inherit."""
    if not question.previous and rng.random() < AFTER_OTHER_SUBJECT:
        question = replace(question, previous=rng.choice(home.questions).text)
    return replace(question, text=mistype(question.text, rng))
