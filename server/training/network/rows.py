"""Lays texts out as tokens, as the server's sequences.ts does."""

import random
from dataclasses import dataclass
from typing import TypeVar

from tokenizers import Tokenizer

START, END = 0, 2
CONTEXT_TOKENS = 30
MESSAGE_TOKENS = 64
MAX_TOKENS = 128
MAX_PAIR_TOKENS = 192

Label = TypeVar("Label")


@dataclass(frozen=True)
class Row:
    """The states of the tokens from `start` up to `end` are pooled."""

    ids: list[int]
    start: int
    end: int


def ids_of(text: str, tokenizer: Tokenizer) -> list[int]:
    ids: list[int] = tokenizer.encode(text, add_special_tokens=False).ids
    return ids


def passage_row(context: str, text: str, tokenizer: Tokenizer) -> Row:
    """A message after the previous one, or a sentence under its heading."""
    before = [START, *ids_of(context, tokenizer)[-CONTEXT_TOKENS:], END]
    ids = [*before, *ids_of(text, tokenizer)][: MAX_TOKENS - 1] + [END]
    return Row(ids, len(before), len(ids))


def pair_row(previous: str, text: str, faq: str, tokenizer: Tokenizer) -> Row:
    before = [*ids_of(previous, tokenizer)[-CONTEXT_TOKENS:], END] if previous else []
    message = [START, *before, *ids_of(text, tokenizer)[-MESSAGE_TOKENS:], END, END]
    return Row([*message, *ids_of(faq, tokenizer)][: MAX_PAIR_TOKENS - 1] + [END], 0, 1)


def in_batches(
    examples: list[tuple[Row, Label]], size: int, rng: random.Random
) -> list[list[tuple[Row, Label]]]:
    """Rows of like length go together, since padding costs as much as text."""
    examples = sorted(examples, key=lambda example: len(example[0].ids) + 4 * rng.random())
    batches = [examples[at : at + size] for at in range(0, len(examples), size)]
    return rng.sample(batches, len(batches))
