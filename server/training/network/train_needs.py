"""Trains the adapter that reads a guest's need."""

import random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from descent import descend
from messages import NEEDS, Variations, read_messages, read_phrases
from model import DEVICE, EMBEDDER, Network
from rows import Row, in_batches, passage_row

EPOCHS = 4
# Of the phrases by topic, a new sample of this size joins each epoch.
PHRASES = 4000
BATCH = 64
RATE = 2e-3


def train_needs(tokenizer: Tokenizer, rng: random.Random) -> Network:
    messages, phrases = read_messages(), read_phrases()
    variations = Variations(messages, rng)
    batches = []
    for _ in range(EPOCHS):
        varied = [variations.vary(it) for it in (*messages, *rng.sample(phrases, PHRASES))]
        examples = [(passage_row(it.previous, it.text, tokenizer), it.need) for it in varied]
        batches += in_batches(examples, BATCH, rng)
    network = Network(EMBEDDER, scores=len(NEEDS))

    def loss_of(batch: list[tuple[Row, str]]) -> Tensor:
        needs = torch.tensor([NEEDS.index(need) for _, need in batch], device=DEVICE)
        return cross_entropy(network([row for row, _ in batch]), needs, label_smoothing=0.03)

    descend(network, batches, loss_of, RATE)
    return network
